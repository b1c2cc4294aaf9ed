"""What to see to before a study opens: the same list on the page and at the command line."""

from collections.abc import Callable, Iterator
from urllib.parse import urlsplit

from categorylab.payments import checklist as pay
from categorylab.recruiters import checklist as recruitment
from categorylab.settings import load_settings
from categorylab.store import installation
from categorylab.store.database import Connection
from categorylab.studies import texts
from categorylab.studies.catalog import Study
from categorylab.studies.checklist_item import Item
from categorylab.studies.following import contradiction
from categorylab.studies.gaps import gaps_in
from categorylab.studies.tallies import Tallies
from categorylab.validation import dotted

_DESIGN, _PILOT = "design.edit", "pilot.pilot_page"
_THIS_COMPUTER = ("127.0.0.1", "localhost", "::1")


def checklist(connection: Connection, study: Study) -> list[Item]:
    """The most pressing first."""
    items = [item for check in _CHECKS for item in check(connection, study)]
    return sorted(items, key=lambda item: ("stop", "warning", "ok").index(item.level))


def _wording(_connection: Connection, study: Study) -> Iterator[Item]:
    definition = study.definition
    gaps = gaps_in(definition)
    for path, found in gaps.items():
        where = f"The {path[1]} text" if path[0] == "texts" else f"The field {dotted(path)}"
        text = f"{where} still holds {', '.join(found)}. Write in your own words."
        yield Item("stop", text, _DESIGN, dotted(path))
    if not gaps:
        yield Item("ok", "No text holds a [[placeholder]].")
    if definition.texts.get("consent") == texts.JOINING["consent"]:
        text = "The consent text is the generic one, which names no researcher or ethics approval."
        yield Item("warning", text, _DESIGN, "texts.consent")
    if english := definition.untranslated():
        text = f"Texts and questions that are still in English: {len(english)}."
        yield Item("warning", text, _DESIGN, english[0])
    if doubt := contradiction(definition):
        yield Item("warning", doubt, _DESIGN, "texts.instructions")


def _piloting(connection: Connection, study: Study) -> Iterator[Item]:
    people = Tallies(connection, study).by_kind
    if people["live"].total():
        return
    if people["preview"]["finished"]:
        yield Item("ok", "A preview has reached the last page.")
    else:
        yield Item("warning", "No preview has reached the last page.", _PILOT)
    if people["simulated"]["finished"]:
        yield Item("ok", "Simulated participants have been through it.")
    else:
        text = "It has no simulated participants, with whom to try the analysis."
        yield Item("warning", text, _PILOT, "simulate")
    yield Item(
        "ok", "The design freezes when the first participant starts. Quotas and wording do not."
    )


def _size(_connection: Connection, study: Study) -> Iterator[Item]:
    text = f"It has room for {study.places:,}, and takes about {study.definition.minutes} minutes."
    yield Item("ok", text, _DESIGN, "assignment.quota")


def _address(connection: Connection, _study: Study) -> Iterator[Item]:
    settings = load_settings()
    served_at = urlsplit(installation.get(connection, "address") or "").hostname
    if not settings.public_url and not settings.proxies and served_at in _THIS_COMPUTER:
        yield Item(
            "warning",
            "The server has no public address, so the link may work on its own computer only. "
            "Whoever runs it can set CATEGORYLAB_PUBLIC_URL.",
        )


_CHECKS: list[Callable[[Connection, Study], Iterator[Item]]] = [
    _wording,
    _piloting,
    _size,
    _address,
    recruitment.checklist_items,
    pay.checklist_items,
]
