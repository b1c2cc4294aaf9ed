"""A participant's way from link to completion code."""
