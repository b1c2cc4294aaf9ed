"""Errors in participants' browsers, kept short, few, and free of links."""

import re
import time

from categorylab.store import quality
from categorylab.store.database import Connection, Row

MOST_PER_SESSION = 10
LONGEST = 300
# Each of these also claims to be those after it.
_BROWSERS = {
    "Edg": "Edge",
    "Firefox": "Firefox",
    "FxiOS": "Firefox",
    "Chrome": "Chrome",
    "CriOS": "Chrome",
    "Safari": "Safari",
}


def record(connection: Connection, session: Row, message: str, source: str, agent: str) -> None:
    error = {"message": _clean(message, session.token), "source": _clean(source, session.token)}
    earlier = quality.rows_in(connection, session.id, "browser_errors")
    repeated = any((row.message, row.source) == tuple(error.values()) for row in earlier)
    if not repeated and len(earlier) < MOST_PER_SESSION:
        browser = next((name for mark, name in _BROWSERS.items() if mark in agent), "Other")
        quality.add_error(
            connection,
            session_id=session.id,
            step=session.step,
            at=time.time(),
            browser=browser,
            **error,
        )


def _clean(text: str, token: str) -> str:
    """Paths hold tokens and queries hold ids, so only a script's name and line are kept."""

    def script_in(link: re.Match[str]) -> str:
        script = re.search(r"/([\w-]+\.js)(?:\?[^:]*)?((?::\d+)*)\W*$", link[0])
        return script[1] + script[2] if script else "[link]"

    text = re.sub(r"(?:[a-z-]+://|/(?:p|s|pilot)/)\S+", script_in, text).replace(token, "[token]")
    return "".join(each if each.isprintable() else " " for each in text)[:LONGEST]
