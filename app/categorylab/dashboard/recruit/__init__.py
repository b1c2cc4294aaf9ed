"""Choosing where participants come from."""
