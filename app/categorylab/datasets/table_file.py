"""Reads a delimited file as people save it, and says which line is wrong when one is."""

import csv
import io
import math
import re
import unicodedata
from collections import deque
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path
from typing import Any, Self

import numpy as np
import pandas as pd

from categorylab.datasets.spreadsheet import as_text
from categorylab.errors import InputError

MAX_MEGABYTES = 300
MAX_LINES = 2_000_000
_HEADER_WITHIN_LINES = 100
_SEPARATORS = ",;\t|"
_HOW_TO_SAVE = 'Save it from your spreadsheet as "CSV UTF-8", or from an editor as UTF-8.'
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
_ZERO_DECIMALS = re.compile(r"(?<=\d)[.,]00?$")


@dataclass(frozen=True)
class Table:
    """The wanted columns of a file, still as text."""

    name: str
    # Categorical, so that each distinct spelling is interpreted once however long the file is.
    # The index counts records from the header, which is 0.
    cells: pd.DataFrame
    header: list[str]
    header_line: int
    separator: str
    # From the header on.
    content: bytes

    def __contains__(self, column: str) -> bool:
        return column in self.cells

    def with_cells(self, cells: pd.DataFrame) -> Self:
        return replace(self, cells=cells.astype("category"))

    def line(self, row: int) -> int:
        """The line on which a row starts, as an editor counts."""
        if b'"' not in self.content:
            return self.header_line + row
        # A quoted cell may span lines.
        lines = io.TextIOWrapper(io.BytesIO(self.content), encoding="utf-8")
        reader = csv.reader(lines, delimiter=self.separator, skipinitialspace=True)
        try:
            deque(islice(reader, row), maxlen=0)
        except csv.Error:
            return self.header_line + row
        return self.header_line + reader.line_num

    def error(self, row: int, problem: str) -> InputError:
        return InputError(f"{self.name}, line {self.line(row)}: {problem}")

    def refuse(self, wrong: "pd.Series[bool]", problem: Callable[[int], str]) -> None:
        """Raise for the first wrong row, if there is one."""
        if wrong.any():
            row, others = int(wrong.index[int(wrong.argmax())]), int(wrong.sum()) - 1
            also = f" ({others:,} more {'row' if others == 1 else 'rows'} too.)" if others else ""
            raise self.error(row, problem(row) + also)

    def require(self, columns: Sequence[str], advice: str) -> None:
        if missing := [column for column in columns if column not in self]:
            found = ", ".join(quoted(name) for name in self.header[:30] if name.strip())
            raise self.error(
                0, f"there is no column named {' or '.join(missing)}, only {found}. {advice}"
            )


def quoted(text: object) -> str:
    """A cell as a message shows it: short, and with nothing invisible."""
    shown = str(text).strip()
    return repr(shown if len(shown) <= 60 else shown[:60] + "…")


def read_table(path: Path, columns: Collection[str]) -> Table:
    """Read those of `columns` that the file has. Case and punctuation in names do not count."""
    text = _read_text(path)
    wanted = {_squashed(column): column for column in columns}
    above, separator, header = _find_header(text, wanted)
    if not header:
        raise InputError(
            f"{path.name} has no header row. Above the data, add a row that names the columns, "
            f"such as {', '.join(islice(columns, 3))}."
        )
    content = text.split("\n", above)[-1].encode()
    del text
    table = Table(path.name, pd.DataFrame(), header, above + 1, separator, content)

    positions: dict[str, int] = {}
    for position, name in enumerate(header):
        if (column := wanted.get(_squashed(name))) is None:
            continue
        if column in positions:
            raise table.error(0, f"two columns are named {column}. Remove or rename one.")
        positions[column] = position

    cells = _data_rows(_split(table, positions))
    if cells.empty:
        raise InputError(f"{path.name} has a header but no rows of data.")
    return replace(table, cells=cells)


def _read_text(path: Path) -> str:
    too_large = InputError(
        f"{path.name} is too large: the limit is {MAX_MEGABYTES} MB and {MAX_LINES:,} lines. "
        "Remove the columns you do not need, or give one row a block."
    )
    try:
        if path.stat().st_size > MAX_MEGABYTES * 1_000_000:
            raise too_large
        text = path.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from None
    except UnicodeDecodeError:
        raise InputError(f"{path.name} is not UTF-8 text. {_HOW_TO_SAVE}") from None
    if "\0" in text:
        # The parser would silently end a cell there.
        raise InputError(f"{path.name} is not UTF-8 text. {_HOW_TO_SAVE}")
    if not text or text.isspace():
        raise InputError(f"{path.name} is empty.")
    if text.count("\n") > MAX_LINES:
        raise too_large
    return text


def _squashed(name: str) -> str:
    return re.sub(r"[\W_]", "", name.casefold())


def _find_header(text: str, wanted: Collection[str]) -> tuple[int, str, list[str]]:
    """The line and separator that yield the most wanted names, so a title is passed over."""
    best, most = (0, ",", list[str]()), 0
    for above, line in enumerate(text[:100_000].split("\n")[:_HEADER_WITHIN_LINES]):
        for separator in [mark for mark in _SEPARATORS if mark in line] or [" "]:
            names = next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])
            known = len({_squashed(name) for name in names}.intersection(wanted))
            if known > most:
                best, most = (above, separator, names), known
    return best


def _split(table: Table, positions: Mapping[str, int]) -> pd.DataFrame:
    width = max(position for position, name in enumerate(table.header) if name.strip()) + 1
    too_many = (
        "there are more cells than the header has names. If a value contains "
        f"{table.separator!r}, put it in double quotes; otherwise name the extra column."
    )
    # Cells beyond the header must be seen, not dropped: an unquoted 0,6 would read as 0.
    spare = range(width, len(table.header) + 2)
    types: dict[Any, Any] = dict.fromkeys(range(width), "S1")  # The cheapest way to skip a column.
    types |= dict.fromkeys([*positions.values(), *spare], "category")
    try:
        cells = pd.read_csv(
            io.BytesIO(table.content),
            sep=table.separator,
            names=range(spare.stop),
            dtype=types,
            na_filter=False,
            skip_blank_lines=False,
            skipinitialspace=True,
        )
    except pd.errors.ParserError as error:
        if found := re.search(r"fields in line (\d+)", str(error)):
            raise table.error(int(found[1]) - 1, too_many) from None
        if found := re.search(r"inside string starting at row (\d+)", str(error)):
            problem = "a double quote opens here and never closes. Close it or remove it."
            raise table.error(int(found[1]), problem) from None
        raise InputError(f"{table.name} cannot be read as a table. {_HOW_TO_SAVE}") from None
    for position in spare:
        table.refuse(~_matches(cells[position], ""), lambda _: too_many)
    return pd.DataFrame({column: cells[position] for column, position in positions.items()})


def _data_rows(cells: pd.DataFrame) -> pd.DataFrame:
    """Leave out empty rows and the header, which comes again where files were joined."""
    empty = np.logical_and.reduce([_matches(cells[name], "") for name in cells])
    header = np.logical_and.reduce([_matches(cells[name], cells[name][0]) for name in cells])
    return cells[~pd.Series(empty | header, cells.index)]


def _matches(column: "pd.Series[Any]", text: str) -> "pd.Series[bool]":
    # A joined file brings its byte-order mark along.
    same = column.cat.categories.str.strip(" \t\xa0\ufeff") == text.strip(" \t\xa0\ufeff")
    return pd.Series(np.asarray(same)[column.cat.codes], column.index)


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
        if table.separator == "," and "," not in text:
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
    folded = {_folded(name.strip()): meaning for name, meaning in meanings.items()}

    def convert(text: str) -> Any:
        for name in (_folded(text), re.sub(r"(?<=\d)[.,]0+$", "", text)):
            if name in folded:
                return folded[name]
        if optional and _is_missing(text):
            return math.nan
        raise _UnreadableError(fix)

    return _converted(table, column, convert)


def identifiers(table: Table, column: str) -> "pd.Series[Any]":
    """Integers if every id is one, otherwise text as written."""
    spellings = _spellings(table, column)[1]
    whole = all(re.fullmatch(r"(0|[1-9][0-9]{0,17})([.,]00?)?", text) for text in spellings)
    first_spelling: dict[str, str] = {}

    def convert(text: str) -> int | str:
        if _is_missing(text):
            raise _UnreadableError("Give every row an id, or remove the row.")
        if whole:
            return int(_ZERO_DECIMALS.sub("", text))
        # P7 and p7, or 007 and 7, may be one person or two.
        plain = _DIGIT_GROUPS.sub("", _ZERO_DECIMALS.sub("", _folded(text))).lstrip("0")
        other = first_spelling.setdefault(plain, text)
        if other != text:
            raise _UnreadableError(
                f"An earlier row has {quoted(other)}. Spell them alike if they are the same, "
                "or rename one if they are not."
            )
        return text[1:] if as_text(text[1:]) == text else text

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
