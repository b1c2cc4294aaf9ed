"""The participant whom a route is about."""

from flask import abort, url_for

from categorylab.dashboard.access import chosen_kind, this_study
from categorylab.store import sessions
from categorylab.store.database import Connection, Row

PERSON = "/studies/<name>/participants/<int:number>"


def this_person(connection: Connection, number: int) -> Row:
    session = sessions.numbered(connection, this_study().id, chosen_kind(), number)
    if session is None:
        abort(404, f"This study has no {chosen_kind()} participant {number}.")
    return session


def page_of(number: int) -> str:
    name, kind = this_study().name, chosen_kind()
    return url_for("participants.participant", name=name, number=number, kind=kind)
