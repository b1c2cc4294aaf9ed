"""Turns a spreadsheet's sheets into CSV, in a process of its own.

The parser sets memory aside for every cell between the first and the last, so a file of 5 KB can
ask for gigabytes, and it ends the process when they are refused.
"""

import csv
import io
import json
import subprocess
import sys
from contextlib import suppress

from categorylab.datasets.given_file import GivenFile
from categorylab.errors import InputError

MAX_CELLS = 10_000_000
_MAX_BYTES = 2_000_000_000
_MAX_SECONDS = 120
_TOO_LARGE = 4


def sheets(file: GivenFile) -> dict[str, str]:
    """The visible ones, by name, with a line for each row from row 1."""
    try:
        # -P, so that no file in the current folder can pass for a module.
        command = [sys.executable, "-P", "-m", __name__]
        done = subprocess.run(
            command, input=file.content, capture_output=True, timeout=_MAX_SECONDS
        )
    except subprocess.TimeoutExpired:
        done = None
    if done and done.returncode == 1:
        raise InputError(
            f"{file.name} cannot be read as a spreadsheet. It may be damaged or have a password. "
            'Save it again as .xlsx or as "CSV UTF-8".'
        )
    if not done or done.returncode:
        raise InputError(
            f"{file.name} is too large: the limit is {MAX_CELLS:,} cells, counted from A1 to the "
            'last one in use. Delete stray cells far from the data, or save it as "CSV UTF-8".'
        )
    found: dict[str, str] = json.loads(done.stdout)
    return found


def _text(cell: object) -> str:
    if not isinstance(cell, float):
        return str(getattr(cell, "value", cell))  # An error, such as #DIV/0!, has a value.
    if abs(cell) >= 1e15:
        return f"{cell:.16e}"  # Its last digits are lost, which must show if it is an id.
    if cell.is_integer():
        return str(int(cell))
    # As text, 1.234 might be taken for 1234.
    return f"{cell}0" if str(cell)[-4:-3] == "." else str(cell)


def _convert() -> None:
    import python_calamine as calamine

    if sys.platform != "win32":
        import resource

        with suppress(ValueError, OSError):  # Not every system has this limit.
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
            resource.setrlimit(resource.RLIMIT_AS, (_MAX_BYTES, _MAX_BYTES))
    found, cells = {}, 0
    try:
        book = calamine.load_workbook(io.BytesIO(sys.stdin.buffer.read()))
        for about in book.sheets_metadata:
            if about.visible != calamine.SheetVisibleEnum.Visible:
                continue
            sheet = book.get_sheet_by_name(about.name, load_merged_cells=False)
            if sheet.end is None:
                continue
            if (cells := cells + (sheet.end[0] + 1) * (sheet.end[1] + 1)) > MAX_CELLS:
                sys.exit(_TOO_LARGE)
            text = io.StringIO()
            rows = sheet.to_python(skip_empty_area=False, preserve_errors=True)
            csv.writer(text).writerows(map(_text, row) for row in rows)
            found[about.name] = text.getvalue()
    except MemoryError:
        sys.exit(_TOO_LARGE)
    except calamine.CalamineError as error:
        sys.exit(_TOO_LARGE if "limit exceeded" in str(error) else 1)
    json.dump(found, sys.stdout)


if __name__ == "__main__":
    _convert()
