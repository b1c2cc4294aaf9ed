"""A study's life around its participants: opening, closing, clearing and deleting it."""
