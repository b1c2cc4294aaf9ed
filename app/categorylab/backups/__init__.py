"""Scheduled backups, restoring one, and moving to PostgreSQL."""
