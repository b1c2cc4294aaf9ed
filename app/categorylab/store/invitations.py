"""Links that let one person in, once."""

import time
from collections.abc import Sequence

import sqlalchemy as sa

from categorylab.store.database import Connection, Row
from categorylab.store.tables.lab import invitations, members, researchers
from categorylab.store.tables.studies import studies


def add(connection: Connection, **values: object) -> None:
    connection.execute(invitations.delete().where(invitations.c.expires_at <= time.time()))
    connection.execute(invitations.insert().values(values))


def pending(connection: Connection, **match: object) -> Sequence[Row]:
    query = (
        sa.select(invitations, studies.c.name.label("study"))
        .where(*(invitations.c[column] == value for column, value in match.items()))
        .outerjoin_from(invitations, studies)
        .where(invitations.c.expires_at > time.time())
        .order_by(invitations.c.id)
    )
    return connection.execute(query).all()


def remove(connection: Connection, **match: object) -> None:
    connection.execute(invitations.delete().filter_by(**match))


def remove_unbacked(connection: Connection) -> None:
    """Those whose inviter could no longer make them."""
    administrators = sa.select(researchers.c.id).where(researchers.c.is_admin)
    from_an_owner = sa.exists().where(
        members.c.researcher_id == invitations.c.inviter_id,
        members.c.study_id == invitations.c.study_id,
        members.c.role == "owner",
    )
    connection.execute(
        invitations.delete().where(
            invitations.c.inviter_id.is_not(None),
            invitations.c.inviter_id.not_in(administrators),
            ~from_an_owner,
        )
    )
