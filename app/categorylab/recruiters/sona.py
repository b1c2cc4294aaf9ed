"""SONA. The server grants credit, so participants never see the study's token."""

from __future__ import annotations

import re
import secrets
from typing import TYPE_CHECKING, ClassVar, NamedTuple
from urllib.parse import parse_qs, urlsplit

from pydantic import Field, field_validator

from categorylab.recruiters.ids import required_id
from categorylab.recruiters.interface import Ending, Exit, Query, Recruiter, Visitor
from categorylab.validation import Json

if TYPE_CHECKING:
    from categorylab.store.database import Connection

_HOST = r"([a-z0-9][a-z0-9-]{0,62}\.)+sona-systems\.com"


class Account(NamedTuple):
    host: str
    experiment_id: str
    credit_token: str


def _account(url: str) -> Account:
    parts = urlsplit(url.replace("&amp;", "&"))
    if parts.scheme != "https" or not re.fullmatch(_HOST, parts.netloc.lower()):
        raise ValueError("it must start with https://YOURSCHOOL.sona-systems.com/")
    query = parse_qs(parts.query)
    experiment, token = (query.get(name, [""])[0] for name in ("experiment_id", "credit_token"))
    if not (re.fullmatch(r"[0-9]+", experiment) and re.fullmatch(r"[\w-]+", token)):
        raise ValueError("it must hold experiment_id and credit_token. Copy all of it from SONA")
    return Account(parts.netloc.lower(), experiment, token)


class Sona(Recruiter):
    name = "sona"
    label = "SONA"
    summary = "Reads SONA’s survey code from the link, and grants credit to each finisher."
    link_use = "Paste this into SONA as the Study URL of an online external study."
    texts: ClassVar[dict[str, str]] = {
        "sona_cancel": "Please cancel your sign-up on SONA, or write to the researcher named "
        "there.",
        "sona_ask": "Please write to the researcher named on SONA about your credit.",
        "sona_waiting": "Your credit is being sent to SONA.",
        "sona_delayed": "SONA has not answered yet. We will keep trying to grant your credit, so "
        "you can close this page.",
        "sona_granted": "Your credit has been granted on SONA. You can close this page.",
        "sona_failed": "Your credit could not be granted automatically. Please send this code to "
        "the researcher named on SONA.",
    }
    turned_away = "sona_cancel"
    stand_ins: ClassVar[Json] = {
        "completion_url": "https://rehearsal.sona-systems.com/?experiment_id=0&credit_token=none"
    }

    completion_url: str = Field(
        max_length=500,
        title="Completion URL",
        description="SONA shows two under Study Information once it has the study link. "
        "Either will do.",
    )

    @field_validator("completion_url")
    @classmethod
    def _is_sonas(cls, url: str) -> str:
        _account(url)
        return url

    @property
    def account(self) -> Account:
        return _account(self.completion_url)

    def link(self, address: str) -> str:
        return f"{address}?survey_code=%SURVEY_CODE%"

    def visitor(self, query: Query) -> Visitor:
        return Visitor(required_id(query, "survey_code", r"[1-9][0-9]{0,9}"))

    def made_up_ids(self) -> dict[str, str]:
        return {"survey_code": str(1_000_000 + secrets.randbelow(9_000_000))}

    def exit(self, ending: Ending, visitor: Visitor, code: str | None) -> Exit:
        if ending == "finished":
            return Exit("sona_granted")
        before_consent = ending in ("declined", "unsuitable_device")
        return Exit(self.turned_away if before_consent else "sona_ask")

    def on_task_done(self, connection: Connection, session: Json, person: str | None) -> None:
        from categorylab.store import credits

        credits.ask_for(connection, session["study_id"], session["participant"], person)

    def outcome(self, connection: Connection, session: Json) -> Exit | None:
        from categorylab.store import credits

        credit = credits.numbered(connection, session["study_id"], session["participant"])
        assert credit is not None
        if credit.status == "granted":
            return None
        # Their page can ask nothing more, and their completion code is about to be erased.
        if session["status"] == "withdrawn":
            return Exit("sona_ask" if credit.status == "failed" else "sona_delayed")
        if credit.status == "failed":
            return Exit("sona_failed", session["completion_code"])
        return Exit("sona_delayed" if credit.problem else "sona_waiting", pending=True)
