"""Trying a study out, and opening it."""
