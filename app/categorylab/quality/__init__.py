"""Flags, exclusions and errors from browsers."""
