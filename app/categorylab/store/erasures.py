"""Deleting sessions and platform ids, and the record that this was done."""

import hashlib
from collections.abc import Collection, Sequence

import sqlalchemy as sa

from categorylab.store.database import Connection, Row
from categorylab.store.tables.erasures import erased_counts, erasures, id_erasures
from categorylab.store.tables.imports import imported_sessions
from categorylab.store.tables.recruitment import identities
from categorylab.store.tables.sessions import sessions
from categorylab.store.tables.studies import studies
from categorylab.validation import Json

_RECORDS = {"participant": erasures, "platform_id": id_erasures}
_NO_IDS = {"person": None, "visit": None, "details": None}
_NAMED = sa.or_(
    *(each.is_not(None) for each in (*identities.c[*_NO_IDS], imported_sessions.c.label))
)


def hashed(secret: str) -> str:
    """For nonces and tokens, which are random and so need no key."""
    return hashlib.sha256(secret.encode()).hexdigest()


def definition_behind(connection: Connection, token: str) -> str | None:
    query = sa.select(studies.c.definition).join_from(erasures, studies)
    return connection.scalars(query.where(erasures.c.link_hash == hashed(token))).first()


def by_cell(connection: Connection, study_id: int, kind: str) -> Sequence[Row]:
    """Rows of cell, withdrew and erased, for the cells that have lost anyone."""
    query = sa.select(*erased_counts.c["cell", "withdrew", "erased"]).order_by(erased_counts.c.cell)
    return connection.execute(query.filter_by(study_id=study_id, kind=kind)).all()


def add_to_cell(
    connection: Connection, study_id: int, kind: str, cell: str, withdrew: int, erased: int
) -> None:
    key, counts = {"study_id": study_id, "kind": kind, "cell": cell}, erased_counts.c
    raised = erased_counts.update().filter_by(**key)
    raised = raised.values(withdrew=counts.withdrew + withdrew, erased=counts.erased + erased)
    if not connection.execute(raised).rowcount:
        connection.execute(erased_counts.insert(), key | {"withdrew": withdrew, "erased": erased})


def clear_counts(connection: Connection, study_id: int, kinds: Sequence[str]) -> None:
    own = erased_counts.delete().filter_by(study_id=study_id)
    connection.execute(own.where(erased_counts.c.kind.in_(kinds)))


def any_in(connection: Connection, study_id: int) -> bool:
    queries = (sa.select(t.c.study_id).filter_by(study_id=study_id) for t in _RECORDS.values())
    return any(connection.scalar(query.limit(1)) for query in queries)


def forgotten(connection: Connection, study_id: int) -> set[str]:
    """The hashes of people whose ids were erased, and so must not be stored again."""
    erased = sa.select(erasures.c.person_hash).filter_by(study_id=study_id)
    nameless = (
        sa.select(identities.c.person_hash)
        .join(sessions)
        .where(sessions.c.study_id == study_id, identities.c.person.is_(None))
    )
    return set(filter(None, connection.scalars(sa.union(erased, nameless))))


def note(connection: Connection, what: str, records: Sequence[Json]) -> None:
    table = _RECORDS[what]
    if records:
        same = table.c.session_hash == sa.bindparam("hash")
        hashes = [{"hash": record["session_hash"]} for record in records]
        connection.execute(table.delete().where(same), hashes)
        connection.execute(table.insert(), records)


def noted(connection: Connection) -> list[Json]:
    """Each with `what` was erased, and the name of its `study` in place of the id."""
    found = []
    for what, table in _RECORDS.items():
        own = [column for column in table.c if column.name != "study_id"]
        query = sa.select(*own, studies.c.name.label("study")).join_from(table, studies)
        found += [{"what": what} | row._asdict() for row in connection.execute(query)]
    return found


def every_session(connection: Connection, **match: object) -> Sequence[Row]:
    """Enough of each to erase it, and whether it is `named` on a platform or in a file."""
    own = sessions.c["id", "study_id", "kind", "participant", "token", "nonce"]
    query = sa.select(*own).filter_by(**match).outerjoin(identities).outerjoin(imported_sessions)
    return connection.execute(
        query.add_columns(identities.c.person_hash, _NAMED.label("named"))
    ).all()


def has_ids(connection: Connection, study_id: int) -> bool:
    query = sa.select(sessions.c.id).outerjoin(identities).outerjoin(imported_sessions)
    query = query.where(sessions.c.study_id == study_id, _NAMED).limit(1)
    return connection.scalar(query) is not None


def any_id_in(connection: Connection, study_id: int, text: str) -> bool:
    """A short id, such as a lab's "12", may be any number in a sentence, and does not count."""
    ids = (identities.c.person, identities.c.visit, imported_sessions.c.label)
    lower = sa.func.lower(text, type_=sa.Text)
    found = ((sa.func.length(each) > 4) & lower.contains(sa.func.lower(each)) for each in ids)
    query = sa.select(sessions.c.id).outerjoin(identities).outerjoin(imported_sessions)
    query = query.where(sessions.c.study_id == study_id, sa.or_(*found)).limit(1)
    return connection.scalar(query) is not None


def delete_session(connection: Connection, session_id: int) -> None:
    """Every row that refers to it goes too."""
    connection.execute(sessions.delete().filter_by(id=session_id))


def clear_identities(connection: Connection, session_ids: Collection[int]) -> None:
    rows = [{"session": each} for each in session_ids]
    for table, values in ((identities, _NO_IDS), (imported_sessions, {"label": None})):
        if rows:
            own = table.c.session_id == sa.bindparam("session")
            connection.execute(table.update().where(own).values(values), rows)
