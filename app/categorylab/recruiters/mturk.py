"""Amazon Mechanical Turk's external questions and survey links."""

from html import escape
from typing import ClassVar, Literal

from pydantic import Field

from categorylab.recruiters.ids import (
    AskForIdError,
    BadLinkError,
    NotAcceptedError,
    made_up_id,
    optional_id,
    required_id,
)
from categorylab.recruiters.interface import Ending, Exit, Paste, Query, Recruiter, Visitor

_LIVE, _SANDBOX = "https://www.mturk.com", "https://workersandbox.mturk.com"
_ID = r"[A-Za-z0-9]{1,64}"
_QUESTION = (
    '<ExternalQuestion xmlns="http://mechanicalturk.amazonaws.com/'
    'AWSMechanicalTurkDataSchemas/2006-07-14/ExternalQuestion.xsd">'
    "<ExternalURL>{}</ExternalURL><FrameHeight>720</FrameHeight></ExternalQuestion>"
)


class MTurk(Recruiter):
    name = "mturk"
    label = "Mechanical Turk"
    summary = (
        "Runs inside a HIT, or behind a survey link with a code for each worker. "
        "Amazon announced MTurk’s closure for 30 September 2026."
    )
    link_use = "Give this to MTurk as the HIT’s external URL or survey link."
    texts: ClassVar[dict[str, str]] = {
        "mturk_accept": "This is a preview. Accept the HIT to take part.",
        "mturk_return": "Please return the HIT on Mechanical Turk. A return is not a rejection.",
        "mturk_submit": "Submit the HIT",
        "mturk_worker_id": "Your Mechanical Turk worker ID (letters and digits only)",
        "mturk_paste_code": "To finish, paste this code into the HIT and submit it.",
    }
    turned_away = "mturk_return"
    go_back = "mturk_submit"
    lasting_ids = True

    hit: Literal["external question", "survey link"] = Field(
        "external question",
        title="Kind of HIT",
        description="An external question runs inside MTurk’s page and submits there. With a "
        "survey link, workers type their id here and paste a code back.",
    )

    def pastes(self, address: str) -> list[Paste]:
        if self.hit == "survey link":
            where = "Paste this into the Survey Link template. Keep its box for the survey code."
            return [Paste("Survey link", address, where)]
        question = _QUESTION.format(escape(address, quote=False))
        return [Paste("External question", question, "Give this as the Question of the HIT.")]

    def visitor(self, query: Query) -> Visitor:
        if "ASSIGNMENT_ID_NOT_AVAILABLE" in query.get("assignmentId", ()):
            raise NotAcceptedError("mturk_accept")
        # By the link and not the setting, so that HITs under way outlast a change of setting.
        if self.hit == "survey link" and "turkSubmitTo" not in query:
            worker = optional_id(query, "workerId", _ID)
            if worker is None:
                raise AskForIdError("mturk_worker_id", "workerId")
            return Visitor(worker.upper())
        worker = required_id(query, "workerId", _ID).upper()
        assignment = required_id(query, "assignmentId", _ID)
        origins = {each.removesuffix("/") for each in query.get("turkSubmitTo", ())}
        if origins not in ({_LIVE}, {_SANDBOX}):
            raise BadLinkError("foreign_submit_address")
        details = {"hit": optional_id(query, "hitId", _ID), "sandbox": origins == {_SANDBOX}}
        return Visitor(worker, assignment, details, testing=origins == {_SANDBOX})

    def made_up_ids(self) -> dict[str, str]:
        if self.hit == "survey link":
            return {}
        ids = {name: made_up_id(14).upper() for name in ("workerId", "assignmentId", "hitId")}
        return ids | {"turkSubmitTo": _LIVE}

    def exit(self, ending: Ending, visitor: Visitor, code: str | None) -> Exit:
        if ending != "finished":
            return Exit(self.turned_away)
        if visitor.visit is None:
            return Exit("mturk_paste_code", code)
        sandbox = bool(visitor.details and visitor.details["sandbox"])
        url = f"{_SANDBOX if sandbox else _LIVE}/mturk/externalSubmit"
        fields = {"assignmentId": visitor.visit, "surveycode": str(code)}
        return Exit("platform_finish", code, url, fields, harmless=sandbox)
