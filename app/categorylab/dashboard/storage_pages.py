"""Warnings that the disk is filling or full, and that backups are not being made."""

from flask import render_template

from categorylab.backups import schedule
from categorylab.dashboard.access import private_blueprint
from categorylab.dashboard.layout import panel
from categorylab.store.database import Connection
from categorylab.store.room import LOW_BYTES
from categorylab.web.context import database

blueprint = private_blueprint("storage")


@panel("installation", 0)
@panel("alerts", 0)
def storage_alerts(connection: Connection, *_study: object) -> str:
    room = database().room
    free = room.free_bytes()
    return render_template(
        "dashboard/storage_alerts.html",
        full=room.is_full(),
        low=free < LOW_BYTES,
        free=free,
        on_sqlite=database().is_sqlite,
        backup_problem=schedule.problem(connection),
    ).strip()
