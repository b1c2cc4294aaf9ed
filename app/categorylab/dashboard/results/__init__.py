"""Analyses, recovery and power."""
