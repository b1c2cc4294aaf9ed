"""A column of an exported file, declared once for the file, its codebook and its import."""

from typing import NamedTuple


class Column(NamedTuple):
    name: str
    description: str
    # Whether it is among the columns that tell one participant's rows apart.
    key: bool = False
    # For a task's text: what an imported value must match, in lower case and single-spaced.
    pattern: str = "[a-z][a-z_ ]{0,29}"
