"""The Pay tab: cost, what is owed, paying, and the study on Prolific."""
