"""Joins files that hold parts of one table, such as an experiment's batches or its sessions."""

import codecs
import re
from collections.abc import Iterable

from categorylab.datasets.archive import is_zip
from categorylab.datasets.given_file import MAX_MEGABYTES, GivenFile, too_large, within_line_limit
from categorylab.errors import InputError

_OTHERWISE = "Keep only the files of responses, or name the one to read trials.csv."


def joined(name: str, files: Iterable[GivenFile]) -> GivenFile:
    """End to end. The header comes again with each, which a table passes over."""
    content, lines, header = bytearray(), 0, b""
    parts: list[tuple[str, int]] = []
    for file in files:
        if is_zip(file):
            raise InputError(f"{file.name} is a workbook, and only text is joined. {_OTHERWISE}")
        text = re.sub(rb"\r\n?", b"\n", file.content.removeprefix(codecs.BOM_UTF8))
        first_line = text.partition(b"\n")[0]
        if parts and first_line != header:
            raise InputError(
                f"{parts[0][0]} and {file.name} do not start with the same header, so they cannot "
                f"be joined. {_OTHERWISE}"
            )
        header = first_line
        parts.append((file.name, lines))
        content += text + b"\n"
        lines += text.count(b"\n") + 1
        if len(content) > MAX_MEGABYTES * 1_000_000:
            raise too_large(name)
    return within_line_limit(GivenFile(name, bytes(content), tuple(parts)))
