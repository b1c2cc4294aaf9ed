"""Following a study as it runs."""
