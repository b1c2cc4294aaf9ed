"""What `categorylab doctor` checks. Nothing here creates or changes anything."""
