"""A file that someone has given us, and how large it may be."""

from pathlib import Path
from typing import NamedTuple

from categorylab.errors import InputError

MAX_MEGABYTES = 300
MAX_LINES = 2_000_000


class GivenFile(NamedTuple):
    name: str
    content: bytes
    # If it was joined from several: the name of each, and the number of lines above it.
    parts: tuple[tuple[str, int], ...] = ()


def too_large(name: str) -> InputError:
    return InputError(
        f"{name} is too large: the limit is {MAX_MEGABYTES} MB, unpacked, and {MAX_LINES:,} lines. "
        "Remove the columns you do not need, or give one row a block."
    )


def load(path: Path) -> GivenFile:
    try:
        if path.stat().st_size > MAX_MEGABYTES * 1_000_000:
            raise too_large(path.name)
        with path.open("rb") as file:
            # A pipe has no size to go by.
            content = file.read(MAX_MEGABYTES * 1_000_000 + 1)
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from None
    if len(content) > MAX_MEGABYTES * 1_000_000:
        raise too_large(path.name)
    return GivenFile(path.name, content)


def within_line_limit(file: GivenFile) -> GivenFile:
    if max(file.content.count(b"\n"), file.content.count(b"\r")) > MAX_LINES:
        raise too_large(file.name)
    return file
