"""What to see to before a study opens: the same list on the page and at the command line."""

import re
from collections.abc import Callable, Iterator

from categorylab.store.database import Connection
from categorylab.studies import texts
from categorylab.studies.catalog import Study
from categorylab.studies.checklist_item import Item
from categorylab.studies.tallies import Tallies

# `[[1]](…)` is a Markdown link.
_PLACEHOLDER = re.compile(r"\[\[[^\[\]]+\]\](?!\()")


def checklist(connection: Connection, study: Study) -> list[Item]:
    """The most pressing first."""
    items = [item for check in _CHECKS for item in check(connection, study)]
    return sorted(items, key=lambda item: ("stop", "warning", "ok").index(item.level))


def _strings(value: object, path: str) -> Iterator[tuple[str, str]]:
    if isinstance(value, str):
        yield path, value
    elif isinstance(value, dict):
        for key, each in value.items():
            yield from _strings(each, f"{path}.{key}" if path else key)
    elif isinstance(value, list):
        for number, each in enumerate(value, 1):
            yield from _strings(each, f"{path}.{number}")


def _wording(_connection: Connection, study: Study) -> Iterator[Item]:
    definition = study.definition
    unfilled = {
        path: list(dict.fromkeys(found))
        for path, text in _strings(definition.spelled_out().model_dump(), "")
        if (found := _PLACEHOLDER.findall(text))
    }
    for path, found in unfilled.items():
        where = f"The {path[6:]} text" if path.startswith("texts.") else f"The field {path}"
        yield Item("stop", f"{where} still holds {', '.join(found)}. Write in your own words.")
    if not unfilled:
        yield Item("ok", "No text holds a [[placeholder]].")
    if definition.spelled_out().texts["consent"] == texts.DEFAULTS["consent"]:
        yield Item(
            "warning",
            "The consent text is the generic one, which names no researcher or ethics approval.",
        )


def _piloting(connection: Connection, study: Study) -> Iterator[Item]:
    people = Tallies(connection, study).by_kind
    if people["live"].total():
        return
    if people["preview"]["finished"]:
        yield Item("ok", "A preview has reached the last page.")
    else:
        yield Item("warning", "No preview has reached the last page.")
    if people["simulated"]["finished"]:
        yield Item("ok", "Simulated participants have been through it.")
    else:
        yield Item("warning", "It has no simulated participants, with whom to try the analysis.")


def _size(_connection: Connection, study: Study) -> Iterator[Item]:
    definition = study.definition
    places = definition.assignment.quota * len(definition.task.cells())
    yield Item("ok", f"It has {places:,} places, and takes about {definition.minutes} minutes.")


_CHECKS: list[Callable[[Connection, Study], Iterator[Item]]] = [_wording, _piloting, _size]
