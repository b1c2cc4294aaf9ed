"""Turns a form into a definition's fields without undoing anything that its editor left alone."""

from typing import Any

from categorylab.studies.mistakes import Path


def edited(stored: Any, untouched: Any, typed: Any) -> Any:
    """`stored`, with whatever differs between the form as it began and as it was sent.

    So a value that a form cannot hold exactly, such as an option with a line break, survives.
    """
    if typed == untouched:
        return stored
    if all(isinstance(each, dict) for each in (stored, untouched, typed)):
        return stored | {
            key: edited(stored[key], untouched[key], value) if key in untouched else value
            for key, value in typed.items()
        }
    if (
        isinstance(typed, list)
        and isinstance(stored, list)
        and len(typed) == len(stored) == len(untouched)
    ):
        # A row lacks the fields that do not apply to it, which must not be taken from another.
        return [
            edited(old, began, row) if _same_fields(began, row) else row
            for old, began, row in zip(stored, untouched, typed, strict=True)
        ]
    return typed


def _same_fields(first: Any, second: Any) -> bool:
    return isinstance(first, dict) and isinstance(second, dict) and first.keys() == second.keys()


def merged(base: Any, mine: Any, theirs: Any, clashes: list[Path], path: Path = ()) -> Any:
    """Both editors' changes to `base`. Where they clash, mine stands and the path is listed."""
    if mine == base:
        return theirs
    if theirs in (base, mine):
        return mine
    if all(isinstance(each, dict) for each in (base, mine, theirs)):
        return {
            key: merged(base.get(key), mine.get(key), theirs.get(key), clashes, (*path, key))
            for key in theirs | mine
        }
    clashes.append(path)
    return mine
