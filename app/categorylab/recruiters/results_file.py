"""Reads a file from a platform as people save it, without the libraries that web workers avoid."""

import codecs
import csv
import io
import re
from collections.abc import Sequence

from categorylab.errors import InputError

MOST_ROWS = 50_000
_HEADER_WITHIN_ROWS = 20


def squashed(name: str) -> str:
    return re.sub(r"[\W_]", "", name.casefold())


def read_rows(content: bytes, required: Sequence[str]) -> dict[int, dict[str, str]]:
    """Rows by their number in a spreadsheet, with trimmed cells under `squashed` column names."""
    if content.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise InputError("That is a workbook or an archive. Save the sheet as CSV and upload that.")
    text, wanted = _decoded(content), {squashed(name) for name in required}
    for separator in ",;\t":
        rows = csv.reader(io.StringIO(text, newline=""), delimiter=separator, strict=True)
        header: list[str] = []
        found: dict[int, dict[str, str]] = {}
        number = 0
        try:
            for number, row in enumerate(rows, 1):
                if number > (MOST_ROWS if header else _HEADER_WITHIN_ROWS):
                    break
                # The header comes again where files were joined.
                if wanted <= set(names := [squashed(cell) for cell in row]):
                    header = _distinct(names, wanted)
                elif header and any(cell.strip() for cell in row):
                    found[number] = _cells(header, row, number)
        except csv.Error:
            if header:
                raise InputError(f"Row {number + 1} has a stray or unclosed quote.") from None
        if number > MOST_ROWS:
            raise InputError(f"The file has more than {MOST_ROWS:,} rows.")
        if header:
            return found
    raise InputError(f"The file needs a header row with the columns {', '.join(required)}.")


def _decoded(content: bytes) -> str:
    if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return content.decode("utf-16", errors="replace")
    # Ids and codes are ASCII, so they read the same in any of Excel's other encodings.
    return content.decode("utf-8", errors="replace").replace("\ufeff", "")


def _distinct(names: list[str], wanted: set[str]) -> list[str]:
    if twice := sorted(name for name in wanted if names.count(name) > 1):
        raise InputError(f"Two columns are named {twice[0]}. Remove or rename one.")
    return names


def _cells(header: list[str], row: list[str], number: int) -> dict[str, str]:
    if any(cell.strip() for cell in row[len(header) :]):
        raise InputError(f"Row {number} has more cells than the header has names.")
    # Platforms leave off empty cells at the end of a row.
    return dict.fromkeys(header, "") | dict(zip(header, map(str.strip, row), strict=False))
