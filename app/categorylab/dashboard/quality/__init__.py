"""Flags, exclusions and erasure."""
