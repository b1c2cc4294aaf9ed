"""Reads a delimited file as people save it, and says which line is wrong when one is."""

import csv
import io
import re
from collections import deque
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path
from typing import Any, Self

import numpy as np
import pandas as pd

from categorylab.errors import InputError

MAX_MEGABYTES = 300
MAX_LINES = 2_000_000
_HEADER_WITHIN_LINES = 100
_SEPARATORS = ",;\t|"
_HOW_TO_SAVE = 'Save it from your spreadsheet as "CSV UTF-8", or from an editor as UTF-8.'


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
