"""Finds the `[[gaps]]` that a researcher still has to fill."""

import re
from collections.abc import Iterator

from categorylab.studies.definition import Definition
from categorylab.studies.mistakes import Path

# `[[1]](…)` is a Markdown link.
GAP = re.compile(r"\[\[[^\[\]]+\]\](?!\()")


def gaps_in(definition: Definition) -> dict[Path, list[str]]:
    return {
        path: list(dict.fromkeys(found))
        for path, text in _strings(definition.model_dump(), ())
        if (found := GAP.findall(text))
    }


def _strings(value: object, path: Path) -> Iterator[tuple[Path, str]]:
    if isinstance(value, str):
        yield path, value
    elif isinstance(value, dict | list):
        for key, each in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _strings(each, (*path, key))
