"""Accounts, roles and the log."""
