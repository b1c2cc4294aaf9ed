"""Finding participants in a study, and reading what one of them did."""

import sys
from collections.abc import Sequence
from typing import Any, NamedTuple

import sqlalchemy as sa

from categorylab.store.database import Connection, Row
from categorylab.store.sessions import belonging_to, state_at
from categorylab.store.tables import metadata
from categorylab.store.tables.imports import imported_sessions
from categorylab.store.tables.quality import flags
from categorylab.store.tables.recruitment import identities
from categorylab.store.tables.sessions import sessions
from categorylab.validation import Json

_DURATION = (sessions.c.finished_at - sessions.c.started_at).label("duration")
SORTS = ("participant", "cell", "state", "trials", "started_at", "duration")


class Selection(NamedTuple):
    study_id: int
    kind: str
    now: float
    search: str = ""
    # Whether the search reaches completion codes and platform ids.
    identifying: bool = False
    state: str = ""
    cell: str = ""
    excluded: bool | None = None
    # A flag's name, "any" or "none".
    flag: str = ""


def _conditions(chosen: Selection) -> list[sa.ColumnElement[bool]]:
    found = [belonging_to(chosen.study_id, chosen.kind)]
    if chosen.search:
        found.append(_matching(chosen.search, chosen.identifying))
    if chosen.state:
        # The status alone is in an index.
        found.append(sessions.c.status == ("active" if chosen.state == "dropped" else chosen.state))
        if chosen.state in ("active", "dropped"):
            found.append(state_at(chosen.now) == chosen.state)
    if chosen.cell:
        found.append(sessions.c.cell == chosen.cell)
    if chosen.excluded is not None:
        included = sessions.c.excluded_by.is_(None)
        found.append(~included if chosen.excluded else included)
    if chosen.flag:
        flagged = sa.exists().where(flags.c.session_id == sessions.c.id)
        ways = {"any": flagged, "none": ~flagged}
        found.append(ways.get(chosen.flag, flagged.where(flags.c.name == chosen.flag)))
    return found


def _matching(text: str, identifying: bool) -> sa.ColumnElement[bool]:
    digits = text.removeprefix("#")
    is_number = digits.isdecimal() and int(digits) < 2**31

    def like(column: sa.ColumnElement[Any]) -> sa.ColumnElement[bool]:
        # Many ids start with a 7, so a number has to be the whole of one.
        if is_number:
            return column == text
        # A range can use an index on both databases, which LIKE cannot.
        starts = dict.fromkeys([text, text.lower(), text.upper()])
        return sa.or_(*(column.between(start, start + chr(sys.maxunicode)) for start in starts))

    ways = [
        sessions.c.participant == int(digits)
        if is_number
        else sessions.c.cell.contains(text.lower().replace(" ", ""), autoescape=True)
    ]
    if identifying:
        on_platform = like(identities.c.person) | like(identities.c.visit)
        in_file = like(imported_sessions.c.label)
        ways += [
            like(sessions.c.completion_code),
            sessions.c.id.in_(sa.select(identities.c.session_id).where(on_platform)),
            sessions.c.id.in_(sa.select(imported_sessions.c.session_id).where(in_file)),
        ]
    return sa.or_(*ways)


def count(connection: Connection, chosen: Selection) -> int:
    query = sa.select(sa.func.count()).select_from(sessions).where(*_conditions(chosen))
    return connection.execute(query).scalar_one()


def page(
    connection: Connection,
    chosen: Selection,
    *,
    most: int,
    skip: int = 0,
    sort: str = "participant",
    descending: bool = True,
) -> Sequence[Row]:
    names = ("id", "participant", "cell", "trials", "started_at", "excluded_by", "completion_code")
    query = sa.select(*sessions.c[names], state_at(chosen.now), _DURATION)
    key = query.selected_columns[sort]
    order = [key.desc() if descending else key.asc()]
    if sort != "participant":
        order = [order[0].nulls_last(), sessions.c.participant.asc()]
    query = query.where(*_conditions(chosen)).order_by(*order).limit(most).offset(skip)
    return connection.execute(query).all()


def outside_ids(connection: Connection, session_ids: Sequence[int]) -> dict[int, str]:
    """What a platform or an imported file calls each of them. Not for viewers."""
    queries = (
        sa.select(name.table.c.session_id, name).where(
            name.table.c.session_id.in_(session_ids), name.is_not(None)
        )
        for name in (identities.c.person, imported_sessions.c.label)
    )
    return dict(connection.execute(sa.union_all(*queries)).all())


def flag_counts(connection: Connection, session_ids: Sequence[int]) -> dict[int, int]:
    query = sa.select(flags.c.session_id, sa.func.count()).group_by(flags.c.session_id)
    return dict(connection.execute(query.where(flags.c.session_id.in_(session_ids))).all())


def neighbours(connection: Connection, session: Row) -> Row:
    """The numbers of the `previous` and `next` participants, or None."""
    number = sessions.c.participant
    alike = sa.select(number).where(belonging_to(session.study_id, session.kind)).limit(1)
    before = alike.where(number < session.participant).order_by(number.desc())
    after = alike.where(number > session.participant).order_by(number)
    return connection.execute(
        sa.select(before.scalar_subquery().label("previous"), after.scalar_subquery().label("next"))
    ).one()


def rows_of(connection: Connection, table: str, session_id: int) -> list[Json]:
    rows = metadata.tables[table]
    query = sa.select(rows).filter_by(session_id=session_id).order_by(*rows.primary_key)
    return [dict(row) for row in connection.execute(query).mappings()]
