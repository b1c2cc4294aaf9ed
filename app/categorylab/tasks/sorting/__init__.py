"""Sorting items into groups, then generalizing from them (Perfors and Tenenbaum, 2009)."""
