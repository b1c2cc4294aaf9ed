"""What Prolific last said of each person, and the sessions that they have here."""

from collections.abc import Collection, Sequence

import sqlalchemy as sa

from categorylab.store import standings
from categorylab.store.database import Connection, Row
from categorylab.store.sessions import belonging_to
from categorylab.store.tables.payments import PROLIFIC, dues, submissions
from categorylab.store.tables.recruitment import identities
from categorylab.store.tables.sessions import sessions
from categorylab.validation import Json


def stored(connection: Connection, study_id: int) -> dict[str, tuple[str, str]]:
    """Status and code, by the person's hash."""
    query = sa.select(*submissions.c["person_hash", "status", "code"]).filter_by(study_id=study_id)
    return {person: (status, code) for person, status, code in connection.execute(query)}


def save(
    connection: Connection, study_id: int, changed: Sequence[Json], new: Sequence[Json] = ()
) -> None:
    """Each row has its `person_hash`."""
    for row in changed:
        own = submissions.update().filter_by(study_id=study_id, person_hash=row["person_hash"])
        connection.execute(own.values(row))
    if new:
        connection.execute(submissions.insert().values(study_id=study_id), new)
    standings.refresh_people(connection, study_id, [row["person_hash"] for row in (*changed, *new)])


def visits(connection: Connection, study_id: int) -> dict[str, str | None]:
    """Everyone who came from Prolific, by hash, with their submission's id unless it is erased."""
    recorded = sa.select(dues.c.person_hash).filter_by(study_id=study_id, platform=PROLIFIC)
    present = (
        sa.select(identities.c.person_hash, identities.c.visit)
        .join(sessions)
        .where(belonging_to(study_id, "live"), identities.c.platform == PROLIFIC)
    )
    return dict.fromkeys(connection.scalars(recorded)) | dict(connection.execute(present).all())


def active_here(connection: Connection, study_id: int, statuses: Collection[str]) -> Sequence[Row]:
    """Sessions that have not ended, of people with one of these statuses on Prolific."""
    return connection.execute(
        sa.select(*sessions.c["id", "place_until"], identities.c.person_hash)
        .join_from(sessions, identities)
        .join(submissions, submissions.c.person_hash == identities.c.person_hash)
        .where(belonging_to(study_id, "live"), sessions.c.status == "active")
        .where(submissions.c.study_id == study_id, submissions.c.status.in_(statuses))
    ).all()
