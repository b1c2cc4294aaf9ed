"""What differs between two definitions."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from categorylab.studies.amounts import major_units
from categorylab.studies.controls import Control, controls_for
from categorylab.studies.definition import Definition
from categorylab.studies.mistakes import Path


class Change(NamedTuple):
    path: Path
    label: str
    before: Any
    after: Any
    # Whether it is still allowed once the design is frozen.
    editable: bool


def between(before: Definition, after: Definition) -> list[Change]:
    if before.task.type != after.task.type:
        return [Change(("task",), "Type of task", before.task.type, after.task.type, False)]
    dumps = before.spelled_out().model_dump(), after.spelled_out().model_dump()
    return list(_changes(controls_for(after.task.type), (), "", *dumps))


def alter_design(changes: list[Change]) -> bool:
    """Whether data from before them would no longer fit the study."""
    return not all(change.editable for change in changes)


def listed(changes: list[Change]) -> str:
    labels = [change.label for change in changes]
    return "; ".join(labels[:6]) + (f"; and {len(labels) - 6} more" if len(labels) > 6 else "")


def _changes(control: Control, path: Path, label: str, before: Any, after: Any) -> Iterator[Change]:
    if before == after:
        return
    if control.kind == "table":
        for name in before | after:
            if (old := before.get(name)) != (new := after.get(name)):
                yield Change((*path, name), f"Text “{name}”", old, new, control.editable)
    elif control.fields and before and after and not control.editable:
        for name, each in control.fields.items():
            # A top-level table's title adds nothing to those of its fields.
            named = f"{label}: {each.title}" if len(path) > 1 else each.title
            yield from _changes(each, (*path, name), named, before[name], after[name])
    elif control.item and control.item.fields and len(before) == len(after):
        for index, rows in enumerate(zip(before, after, strict=True)):
            yield from _changes(control.item, (*path, index), f"{label}, no. {index + 1}", *rows)
    elif control.kind == "money":
        yield Change(path, label, major_units(before), major_units(after), control.editable)
    else:
        yield Change(path, label, before, after, control.editable)
