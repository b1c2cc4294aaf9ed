"""Data on its way out to files, and in from them."""
