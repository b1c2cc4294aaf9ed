"""What participants are owed, and paying it."""
