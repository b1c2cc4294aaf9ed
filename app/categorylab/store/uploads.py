"""Uploaded files that wait for their import job, whose `kind` is the upload's key."""

import time
from collections.abc import Sequence

import sqlalchemy as sa

from categorylab.store.database import Connection
from categorylab.store.tables.imports import upload_parts
from categorylab.store.tables.jobs import jobs

JOB_TYPE = "importing"
# What one transaction writes, while trials wait.
PART_BYTES = 500_000
_OUTCOME_KEPT_SECONDS = 3600
_UNDER_WAY = jobs.c.status.in_(["queued", "running"])


def add_part(connection: Connection, key: str, part: int, content: bytes) -> None:
    row = {"upload": key, "part": part, "created_at": time.time(), "content": content}
    connection.execute(upload_parts.insert(), row)


def content(connection: Connection, key: str) -> bytes:
    parts = sa.select(upload_parts.c.content).filter_by(upload=key).order_by(upload_parts.c.part)
    return b"".join(connection.scalars(parts))


def delete_part(connection: Connection, key: str) -> bool:
    """False if there was none left."""
    last = sa.select(sa.func.max(upload_parts.c.part)).filter_by(upload=key)
    part = connection.scalar(last)
    connection.execute(upload_parts.delete().filter_by(upload=key, part=part))
    return part is not None


def abandoned(connection: Connection, before: float) -> Sequence[str]:
    awaited = sa.select(jobs.c.kind).where(jobs.c.type == JOB_TYPE, _UNDER_WAY)
    keys = sa.select(upload_parts.c.upload).where(upload_parts.c.upload.not_in(awaited))
    idle = sa.func.max(upload_parts.c.created_at) < before
    return connection.scalars(keys.group_by(upload_parts.c.upload).having(idle)).all()


def forget_old_jobs(connection: Connection) -> None:
    """They belong to no study, and an error may quote a participant's id."""
    old = jobs.c.lease_until < time.time() - _OUTCOME_KEPT_SECONDS
    connection.execute(jobs.delete().where(jobs.c.type == JOB_TYPE, ~_UNDER_WAY, old))
