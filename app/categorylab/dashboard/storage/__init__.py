"""What the dashboard says about the disk and the backups."""
