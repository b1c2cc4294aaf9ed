"""Reads a table that a recruitment platform exported, as people save it. Safe in a web worker."""

import csv
import io
from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import islice

from categorylab.datasets.table_header import squashed
from categorylab.errors import InputError

_HEADER_WITHIN_LINES = 100
_SPACE = " \t\r\n\xa0\ufeff"


def read_rows(
    content: bytes,
    source: str,
    columns: Mapping[str, Sequence[str]],
    optional: Collection[str] = (),
) -> list[tuple[int, dict[str, str]]]:
    """Each row's line and cells. `columns` gives the headings that each column may have."""
    text = _decoded(content, source)
    known = {squashed(heading): column for column in columns for heading in columns[column]}
    above, separator, header = _find_header(text, known)
    named = [known.get(squashed(heading)) for heading in header]
    for column, headings in columns.items():
        if named.count(column) > 1:
            raise InputError(f"{source} has two columns named {headings[0]}. Remove one.")
        if column not in named and column not in optional:
            raise InputError(f"{source} has no column named {headings[0]}. Is it the right file?")
    rows = []
    for line, cells in _records(text, source, above, separator):
        if not any(cells) or [known.get(squashed(cell)) for cell in cells[: len(named)]] == named:
            continue  # The header comes again where files were joined.
        if any(cells[len(header) :]):
            raise InputError(f"{source}, line {line}: there are more cells than headings.")
        found = {column: cell for column, cell in zip(named, cells, strict=False) if column}
        rows.append((line, dict.fromkeys(columns, "") | found))
    if not rows:
        raise InputError(f"{source} has a header but no rows.")
    return rows


def _decoded(content: bytes, source: str) -> str:
    # The columns that are read are ASCII, so an accent saved in another encoding does no harm.
    text = content.decode("utf-8-sig", errors="replace")
    if "\0" in text:
        raise InputError(f'{source} is not a CSV file in UTF-8. Save it as "CSV UTF-8".')
    if not text.strip(_SPACE):
        raise InputError(f"{source} is empty.")
    return io.StringIO(text, newline=None).read()


def _find_header(text: str, known: Collection[str]) -> tuple[int, str, list[str]]:
    """The line and separator that give the most known headings, so a title is passed over."""
    candidates = [
        (above, separator, next(csv.reader([line], delimiter=separator, skipinitialspace=True), []))
        for above, line in enumerate(text[:100_000].split("\n")[:_HEADER_WITHIN_LINES])
        for separator in ",;\t|"
    ]
    return max(candidates, key=lambda each: sum(squashed(name) in known for name in each[2]))


def _records(text: str, source: str, above: int, separator: str) -> Iterator[tuple[int, list[str]]]:
    lines = islice(io.StringIO(text), above, None)
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    line = above + 1
    try:
        for cells in reader:
            yield line, [cell.strip(_SPACE) for cell in cells]
            line = above + reader.line_num + 1
    except csv.Error:
        raise InputError(f"{source}, line {line}: a double quote is out of place.") from None
