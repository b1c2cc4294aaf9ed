"""The report on any task that is declared as a `ChoiceTask`."""
