"""Interprets the cells of a table: numbers, choices and ids, however they are spelled."""

import math
import re
import unicodedata
from collections.abc import Callable, Mapping
from typing import Any

import numpy as np
import pandas as pd

from categorylab.datasets.spreadsheet import unguarded
from categorylab.datasets.table_file import Table, quoted

# How R, pandas, SPSS, spreadsheets and people write "no value".
_MISSING = {"", "na", "n/a", "#n/a", "<na>", "nan", "null", "none", "-", "–", "—", "."}
_DIGIT_SPACES = re.compile(r"(?<=\d)[\s'’](?=\d{3}(?!\d))")
_DIGIT_GROUPS = re.compile(r"(?<=\d)[\s'’.,](?=\d{3}(?!\d))")
# Each decimal mark, and the thousands separator that goes with it.
_GROUP_MARK = {".": ",", ",": "."}
_NUMBER = {
    mark: re.compile(
        rf"[+-]?(?:(?:\d+|[1-9]\d?\d?(?:[{group}]\d\d\d)+)(?:[{mark}]\d*)?|[{mark}]\d+)"
        r"(?:e[+-]?\d+)?",
        re.ASCII,
    )
    for mark, group in _GROUP_MARK.items()
}
ZERO_DECIMALS = re.compile(r"(?<=\d)[.,]00?$")
_ROUNDED = re.compile(r"\d([.,]\d+)?e\+\d+", re.IGNORECASE)
# A spreadsheet's error, such as #REF!, or a control character.
_NO_ID = re.compile(r"^#[A-Z/0]+[!?]$|[\x00-\x1f]")
_LONGEST_ID = 200
_LONGEST_TEXT = 10_000


class _UnreadableError(Exception):
    """Carries the fix for one spelling."""


def has_values(table: Table, column: str) -> bool:
    """An optional column left wholly empty counts as absent."""
    return column in table and not all(map(_is_missing, _spellings(table, column)[1]))


def numbers(
    table: Table,
    column: str,
    allowed: Callable[[float], bool],
    fix: str,
    *,
    optional: bool = False,
    unit: tuple[str, int] = ("", 1),
) -> "pd.Series[float]":
    """`unit` is a sign that may follow a number, and what it divides by, as in ("%", 100)."""
    readings = {
        text: {mark: value for mark, value in _readings(text, *unit) if allowed(value)}
        for text in _spellings(table, column)[1]
    }
    # 1,234 is two numbers. Values that can be read only one way show the column's decimal mark.
    marks = {next(iter(reading)) for reading in readings.values() if len(reading) == 1}

    def convert(text: str) -> float:
        values = readings[text]
        if not values:
            if optional and _is_missing(text):
                return math.nan
            raise _UnreadableError(fix)
        if len(set(values.values())) == 1:
            return next(iter(values.values()))
        if len(marks) == 1:
            return values[next(iter(marks))]
        # A spreadsheet's text, unlike a comma-separated file, says nothing of its decimal mark.
        if table.separator == "," and table.unit == "line" and "," not in text:
            return values["."]
        low, high = sorted(values.values())
        raise _UnreadableError(
            f"That could be {low:g} or {high:g}. Save the numbers without thousands separators."
        )

    return _converted(table, column, convert).astype(float)


def choices(
    table: Table, column: str, meanings: Mapping[str, Any], fix: str, *, optional: bool = False
) -> "pd.Series[Any]":
    """Look each cell up in `meanings`, whatever its letter case. 1.0 is taken for 1."""
    exact = {name.strip(): meaning for name, meaning in meanings.items()}
    folded = {_folded(name): meaning for name, meaning in exact.items()}
    # Where a and A are two things, only the very spelling tells which.
    unclear = {_folded(name) for name, meaning in exact.items() if folded[_folded(name)] != meaning}

    def convert(text: str) -> Any:
        if (name := unguarded(text).strip()) in exact:
            return exact[name]
        for name in (_folded(text), _folded(unguarded(text)), re.sub(r"(?<=\d)[.,]0+$", "", text)):
            if name in folded and name not in unclear:
                return folded[name]
        if optional and _is_missing(text):
            return math.nan
        raise _UnreadableError(fix)

    return _converted(table, column, convert)


def respelled(
    table: Table, column: str, respell: Callable[[str], Any], fix: str, *, optional: bool = False
) -> "pd.Series[Any]":
    """Letter case and spacing do not count. A ValueError from `respell` is refused with `fix`."""

    def convert(text: str) -> Any:
        if optional and _is_missing(text):
            return math.nan
        try:
            return respell(" ".join(_folded(unguarded(text)).split()))
        except (ValueError, OverflowError):
            raise _UnreadableError(fix) from None

    return _converted(table, column, convert)


def texts(table: Table, column: str) -> "pd.Series[str]":
    """Exactly as written, since NA may be a country."""
    cells = table.cells[column].astype(str)
    table.refuse(
        cells.str.len() > _LONGEST_TEXT,
        lambda _: f"{column} is too long. It can have up to {_LONGEST_TEXT:,} characters.",
    )
    return cells.map(unguarded)


def notes(table: Table, column: str) -> "pd.Series[Any]":
    """Text, or NaN where there is none."""
    written = texts(table, column)
    return written.mask(written.str.strip().isin(["", "NA"]))


def identifiers(table: Table, column: str) -> "pd.Series[Any]":
    """Integers if every id is one, otherwise text as written."""
    spellings = _spellings(table, column)[1]
    whole = all(re.fullmatch(r"(0|[1-9][0-9]{0,17})([.,]00?)?", text) for text in spellings)
    first_spelling: dict[str, str] = {}

    def convert(text: str) -> int | str:
        if _is_missing(text):
            raise _UnreadableError("Give every row an id, or remove the row.")
        if _ROUNDED.fullmatch(text):
            raise _UnreadableError(
                "A spreadsheet has rounded this id. Restore the ids, in a column formatted as text."
            )
        if _NO_ID.search(text) or len(text) > _LONGEST_ID:
            raise _UnreadableError(f"Give an id: one line of up to {_LONGEST_ID} characters.")
        if whole:
            return int(ZERO_DECIMALS.sub("", text))
        # P7 and p7, or 007 and 7, may be one person or two.
        plain = _DIGIT_GROUPS.sub("", ZERO_DECIMALS.sub("", _folded(text))).lstrip("0")
        other = first_spelling.setdefault(plain, text)
        if other != text:
            raise _UnreadableError(
                f"An earlier row has {quoted(other)}. Spell them alike if they are the same, "
                "or rename one if they are not."
            )
        return unguarded(text)

    return _converted(table, column, convert)


def _folded(text: str) -> str:
    return unicodedata.normalize("NFKC", text).casefold()


def _is_missing(text: str) -> bool:
    return text.casefold() in _MISSING


def _readings(text: str, unit: str, divisor: int) -> list[tuple[str, float]]:
    """What the text means under each decimal mark."""
    if text.isascii() and text.isdigit():
        return [(mark, float(text)) for mark in _NUMBER if len(text) < 300]
    text = _DIGIT_SPACES.sub("", _folded(text))
    scaled = divisor != 1 and text.endswith(unit)
    text = text.removesuffix(unit).rstrip()
    readings = []
    for mark, group in _GROUP_MARK.items():
        if _NUMBER[mark].fullmatch(text):
            value = float(text.replace(group, "").replace(mark, "."))
            # Rounded so that 55.1% is the very number that 0.551 is.
            readings.append((mark, round(value / divisor, 15) if scaled else value))
    return [(mark, value) for mark, value in readings if math.isfinite(value)]


def _spellings(table: Table, column: str) -> tuple["np.ndarray[Any, Any]", list[str]]:
    """A column's distinct texts in order of appearance, and each row's place among them."""
    cells = table.cells[column].cat
    places, used = pd.factorize(cells.codes.to_numpy())
    return places, [text.strip() for text in cells.categories[used].tolist()]


def _converted(table: Table, column: str, convert: Callable[[str], Any]) -> "pd.Series[Any]":
    places, spellings = _spellings(table, column)
    values = []
    for place, text in enumerate(spellings):
        try:
            values.append(convert(text))
        except _UnreadableError as fix:
            row = int(table.cells.index[int(np.argmax(places == place))])
            found = quoted(text) if text else "empty"
            blanks = sum(not str(cell).strip() for cell in table.cells.loc[row])
            note = (
                " If this row is a total or a note, remove it." if not text and blanks > 1 else ""
            )
            raise table.error(row, f"{column} is {found}. {fix}{note}") from None
    return pd.Series(values).take(places).set_axis(table.cells.index)
