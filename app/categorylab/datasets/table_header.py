"""Finds the table in a file: its sheet, its header below any title, and its separator."""

import csv
import re
from collections.abc import Collection
from itertools import islice
from typing import NamedTuple

from categorylab.datasets import workbook
from categorylab.datasets.archive import Archive, is_zip
from categorylab.datasets.given_file import GivenFile, within_line_limit
from categorylab.errors import InputError

HOW_TO_SAVE = 'Save it from your spreadsheet as "CSV UTF-8", or from an editor as UTF-8.'
MAX_COLUMNS = 2000
_MOST_CELLS_LEFT_OUT = 50_000_000
_HEADER_WITHIN_LINES = 100
_SEPARATORS = ",;\t|"
_OLD_EXCEL = b"\xd0\xcf\x11\xe0"


class Located(NamedTuple):
    """As `Table` describes them."""

    name: str
    header: list[str]
    header_line: int
    separator: str
    content: bytes
    unit: str


def squashed(name: str) -> str:
    return re.sub(r"[\W_]", "", name.casefold())


def locate(file: GivenFile, columns: Collection[str]) -> Located:
    wanted = set(map(squashed, columns))
    if is_zip(file) or file.content.startswith(_OLD_EXCEL):
        found = _in_workbook(file, wanted)
    else:
        found = _in_text(file.name, _decoded(file), wanted, _SEPARATORS, "line")
    if found is None:
        raise InputError(
            f"{file.name} has no header row. Above the data, add a row that names the columns, "
            f"such as {', '.join(islice(columns, 3))}."
        )
    # Short lines are filled up to the header's width, so a small file could fill the memory.
    lines = max(found.content.count(b"\n"), found.content.count(b"\r"))
    width = len(found.header)
    if width > MAX_COLUMNS or width * lines > len(found.content) + _MOST_CELLS_LEFT_OUT:
        raise InputError(
            f"{file.name} has {width:,} columns and {lines:,} lines, which is too large. Remove "
            f"empty lines and the columns you do not need: the limit is {MAX_COLUMNS:,} columns."
        )
    return found


def _decoded(file: GivenFile) -> str:
    try:
        text = file.content.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise InputError(f"{file.name} is not UTF-8 text. {HOW_TO_SAVE}") from None
    if not text or text.isspace():
        raise InputError(f"{file.name} is empty.")
    return text


def _in_workbook(file: GivenFile, wanted: set[str]) -> Located | None:
    if is_zip(file):
        Archive(file)  # Refuses one that unpacks to too much.
    sheets = workbook.sheets(file)
    tables = {}
    for sheet, text in sheets.items():
        name = f"{file.name}, sheet {sheet!r}" if len(sheets) > 1 else file.name
        found = _in_text(name, text, wanted, ",", "row")
        # A sheet of notes may well have one cell that reads "participant".
        if found and len(wanted.intersection(map(squashed, found.header))) > (len(sheets) > 1):
            within_line_limit(GivenFile(name, found.content))
            tables[sheet] = found
    if len(tables) > 1:
        raise InputError(
            f"{file.name} has data on several sheets: {', '.join(map(repr, tables))}. "
            "Put it on one, or hide or delete the others."
        )
    return next(iter(tables.values()), None)


def _in_text(name: str, text: str, wanted: set[str], separators: str, unit: str) -> Located | None:
    """The line and separator that yield the most wanted names, so a title is passed over."""
    if "\0" in text:
        # The parser would silently end a cell there.
        raise InputError(f"{name} is not UTF-8 text. {HOW_TO_SAVE}")
    best, most, start = None, 0, 0
    # A spreadsheet's rows end in both characters, and the lines within a cell in one.
    lines = re.split(r"(?<=\r\n)" if unit == "row" else r"(?<=\n)|(?<=\r)(?!\n)", text[:100_000])
    for number, line in enumerate(islice(lines, _HEADER_WITHIN_LINES), 1):
        for separator in [mark for mark in separators if mark in line] or [" "]:
            flat = re.sub("[\r\n]", " ", line.rstrip("\r\n"))
            names = next(csv.reader([flat], delimiter=separator, skipinitialspace=True), [])
            known = len(wanted.intersection(map(squashed, names)))
            if known > most:
                best, most = (names, number, separator, start), known
        start += len(line)
    return Located(name, *best[:3], text[best[3] :].encode(), unit) if best else None
