"""Reads a table as people save it, and says which line is wrong when one is."""

import csv
import io
import re
from collections import deque
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from typing import Any, Self

import numpy as np
import pandas as pd

from categorylab.datasets.given_file import GivenFile
from categorylab.datasets.table_header import HOW_TO_SAVE, locate, squashed
from categorylab.errors import InputError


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
    # What a place in it is called: "line", or "row" in a spreadsheet.
    unit: str
    # As in `GivenFile`.
    parts: tuple[tuple[str, int], ...] = ()

    def __contains__(self, column: str) -> bool:
        return column in self.cells

    def with_rows(self) -> Self:
        if self.cells.empty:
            raise InputError(f"{self.name} has a header but no rows of data.")
        return self

    def with_cells(self, cells: pd.DataFrame) -> Self:
        return replace(self, cells=cells.astype("category"))

    def unread_columns(self) -> list[str]:
        read = {"", *map(squashed, self.cells.columns)}
        return [name.strip() for name in self.header if squashed(name) not in read]

    def place(self, row: int) -> str:
        line = self._line(row)
        for name, above in reversed(self.parts):
            if line > above:
                return f"line {line - above} of {name}"
        return f"{self.unit} {line}"

    def _line(self, row: int) -> int:
        """The line on which a row starts, as an editor counts."""
        if self.unit == "row" or b'"' not in self.content:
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
        return InputError(f"{self.name}, {self.place(row)}: {problem}")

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


def read_table(file: GivenFile, columns: Collection[str]) -> Table:
    """Read those of `columns` that the file has. Case and punctuation in names do not count."""
    found = locate(file, columns)
    table = Table(found.name, pd.DataFrame(), *found[1:], parts=file.parts)
    cells = _data_rows(_split(table, _positions(table, columns)))
    return replace(table, cells=cells)


def widened(table: Table, columns: Collection[str]) -> Table:
    """The same rows, with those of `columns` too that the file has."""
    if not (positions := _positions(table, [name for name in columns if name not in table])):
        return table
    return replace(table, cells=table.cells.join(_split(table, positions)))


def _positions(table: Table, columns: Collection[str]) -> dict[str, int]:
    wanted = {squashed(column): column for column in columns}
    positions: dict[str, int] = {}
    for position, name in enumerate(table.header):
        if (column := wanted.get(squashed(name))) is None:
            continue
        if column in positions:
            raise table.error(0, f"two columns are named {column}. Remove or rename one.")
        positions[column] = position
    return positions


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
        raise InputError(f"{table.name} cannot be read as a table. {HOW_TO_SAVE}") from None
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
