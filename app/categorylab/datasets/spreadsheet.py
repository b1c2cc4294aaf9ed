"""Keeps users' text from running as a formula when a CSV file is opened."""


def as_text(value: str) -> str:
    risky = value.startswith(("\t", "\r")) or value.lstrip().startswith(("=", "+", "-", "@"))
    return f"'{value}" if risky else value
