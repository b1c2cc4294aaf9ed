"""A column of an exported file, declared once for the file and its codebook."""

from typing import NamedTuple


class Column(NamedTuple):
    name: str
    description: str
