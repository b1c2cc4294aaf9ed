"""Keeps users' text as text when a CSV file is opened in a spreadsheet."""

import re

_MONTH = (
    "jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?"
    "|oct(ober)?|nov(ember)?|dec(ember)?"
)
# What a spreadsheet may take for a number, a date or a time, and then writes another way.
_CONVERTED = re.compile(
    rf"(?=.*\d)([\d\s.,:/%$€£()-]+|[\d.,]+e[+-]?\d+|[\d\s:/-]+[ap]m?|[\d\s./-]*({_MONTH})[\d\s.,/-]*)"
)
# Of those, what it leaves alone: a short plain number, a range with no month in it, a version.
_UNCHANGED = re.compile(
    r"0|-?[1-9]\d{0,10}|(0|[1-9]\d{0,5})\.\d{0,5}[1-9]|(1[3-9]|[2-9]\d)-(1[3-9]|[2-9]\d)|\d+\.\d+\.\d",
    re.ASCII,
)
_LONGEST_CONVERTED = 320


def as_text(value: str) -> str:
    """With an apostrophe first if it would run as a formula."""
    risky = value.startswith(("\t", "\r")) or value.lstrip().startswith(("=", "+", "-", "@"))
    return f"'{value}" if risky else value


def guarded(value: str) -> str:
    """With an apostrophe first if it would not come through as it is. `unguarded` undoes it."""
    bare = value.lstrip("'")
    if _UNCHANGED.fullmatch(bare):
        return value
    converted = len(bare) <= _LONGEST_CONVERTED and _CONVERTED.fullmatch(bare.strip().lower())
    return f"'{value}" if converted or bare.startswith(" ") or as_text(bare) != bare else value


def unguarded(cell: str) -> str:
    return cell[1:] if guarded(cell[1:]) == cell else cell
