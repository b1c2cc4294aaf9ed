"""Writes rows as CSV, a little at a time."""

import csv
import io
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice

from categorylab.datasets.spreadsheet import guarded

# Few enough that a trial served by the same process does not wait for them.
_ROWS_PER_CHUNK = 250


def cells(values: Iterable[object]) -> list[object]:
    """For values that a user may have written. R and pandas would end a cell at a null byte."""
    return [guarded(v.replace("\0", "\ufffd")) if isinstance(v, str) else v for v in values]


def csv_chunks(
    header: Sequence[str], rows: Iterable[Sequence[object]], *, marked: bool = False
) -> Iterator[bytes]:
    """Excel reads more than ASCII only from a file that is `marked` as UTF-8."""
    if marked:
        yield "\ufeff".encode()
    lines = chain([header], rows)
    while batch := list(islice(lines, _ROWS_PER_CHUNK)):
        text = io.StringIO()
        csv.writer(text).writerows(batch)
        yield text.getvalue().encode()
