"""The words for stopping and withdrawing."""

TEXTS: dict[str, str] = {}
