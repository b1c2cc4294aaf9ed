"""Tells `categorylab doctor`, and nobody without the database's keys, how its request arrived."""

import sys

from flask import Blueprint, abort, request
from werkzeug.http import parse_list_header

from categorylab.checkup import probe
from categorylab.store.installation import last_heartbeat
from categorylab.validation import Json
from categorylab.web.context import database, settings, signing_key

if sys.platform != "win32":
    import resource

blueprint = Blueprint("checkup", __name__)


@blueprint.get(probe.PATH)
def answer() -> Json:
    if not probe.is_genuine(signing_key(), request.headers.get(probe.HEADER, "")):
        abort(404)
    with database().read() as connection:
        heartbeat = last_heartbeat(connection)
    return probe.Answer(
        heartbeat=heartbeat,
        public_url=settings().public_url,
        proxies=settings().proxies,
        forwarded_for=parse_list_header(request.headers.get("X-Forwarded-For", "")),
        believed_address=request.remote_addr,
        open_files=_open_files(),
    ).model_dump()


def _open_files() -> int | None:
    if sys.platform == "win32":
        return None
    return resource.getrlimit(resource.RLIMIT_NOFILE)[0]
