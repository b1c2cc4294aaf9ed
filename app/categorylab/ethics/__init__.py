"""Erasing what is stored about people."""
