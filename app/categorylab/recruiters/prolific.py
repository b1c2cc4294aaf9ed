"""Prolific's links and completion codes."""

from __future__ import annotations

import re
import secrets
from typing import TYPE_CHECKING, Annotated, ClassVar, Self

from pydantic import AfterValidator, Field, model_validator

from categorylab.recruiters.ids import made_up_id, optional_id, required_id
from categorylab.recruiters.interface import Ending, Exit, Paste, Query, Recruiter, Visitor
from categorylab.validation import Json, distinct

if TYPE_CHECKING:
    from categorylab.settings import Settings
    from categorylab.store.database import Database

_PARAMETERS = ("PROLIFIC_PID", "STUDY_ID", "SESSION_ID")
_TOKEN = "prolific_token"
_COMPLETE = "https://app.prolific.com/submissions/complete?cc="
_ID = r"[A-Za-z0-9_-]{1,64}"
# Real ids have been 24 hexadecimal digits. A preview's is short and has other letters.
_PREVIEW_SESSION = re.compile(r"(?=.*[g-z])[a-z0-9]{10,13}")


def _usable_code(code: str) -> str:
    code = code.removeprefix(_COMPLETE)
    if not re.fullmatch(r"[A-Za-z0-9]{4,40}", code) or code.upper() == "NOCODE":
        raise ValueError("a code is 4 to 40 letters and digits, and cannot be NOCODE")
    return code


def _new_code() -> str:
    return "C" + secrets.token_hex(4).upper()


Code = Annotated[str, AfterValidator(_usable_code)]


class Prolific(Recruiter):
    name = "prolific"
    label = "Prolific"
    summary = "Reads Prolific’s ids from the link, and sends people back with the right code."
    link_use = "Paste this into Prolific as the study’s URL, and record ids by URL parameters."
    texts: ClassVar[dict[str, str]] = {
        "prolific_return": "Please go back to Prolific and return your submission. "
        "A return is not a rejection.",
    }
    turned_away = "prolific_return"
    lasting_ids = True
    fee_percent = 33.3  # Its academic rate, before any VAT.
    stand_ins: ClassVar[Json] = {
        "completed_code": "REHEARSALCOMPLETED",
        "no_consent_code": "REHEARSALNOCONSENT",
        "failed_comprehension_code": "REHEARSALFAILED",
        "unsuitable_device_code": "REHEARSALDEVICE",
        "signed_link": False,
    }

    completed_code: Code = Field(
        default_factory=_new_code,
        title="Code for completed",
        description="Keep these four or paste in Prolific’s own. They must match the ones there.",
    )
    no_consent_code: Code = Field(default_factory=_new_code, title="Code for no consent")
    failed_comprehension_code: Code = Field(
        default_factory=_new_code, title="Code for failed comprehension"
    )
    unsuitable_device_code: Code = Field(
        default_factory=_new_code, title="Code for an unsuitable device"
    )
    signed_link: bool = Field(
        False,
        title="Let in only links that Prolific has signed",
        description="Needs “secure external URL” on Prolific, which only some workspaces have.",
    )

    @model_validator(mode="after")
    def _codes_differ(self) -> Self:
        distinct([code.upper() for code in self.codes().values()], "the four codes")
        return self

    def codes(self) -> dict[Ending, str]:
        return {
            "finished": self.completed_code,
            "declined": self.no_consent_code,
            "screened_out": self.failed_comprehension_code,
            "unsuitable_device": self.unsuitable_device_code,
        }

    def link(self, address: str) -> str:
        return address + "?" + "&".join(name + "={{%" + name + "%}}" for name in _PARAMETERS)

    def pastes(self, address: str) -> list[Paste]:
        add = "Add it to the study’s completion paths, with the action"
        return_it = f"{add} “Request a return”."
        return [
            *super().pastes(address),
            Paste("Completed", self.completed_code, f"{add} “Manually review” or “Approve”."),
            Paste("No consent", self.no_consent_code, return_it),
            Paste(
                "Failed comprehension",
                self.failed_comprehension_code,
                f"{return_it} Prolific does not allow a rejection for this.",
            ),
            Paste("Unsuitable device", self.unsuitable_device_code, return_it),
        ]

    def visitor(self, query: Query) -> Visitor:
        person = required_id(query, "PROLIFIC_PID", _ID).lower()
        visit = required_id(query, "SESSION_ID", _ID).lower()
        details = {"study": optional_id(query, "STUDY_ID", _ID)}
        return Visitor(person, visit, details, testing=bool(_PREVIEW_SESSION.fullmatch(visit)))

    def made_up_ids(self) -> dict[str, str]:
        return {name: made_up_id(24) for name in _PARAMETERS}

    def signature_parameter(self) -> str | None:
        return _TOKEN if self.signed_link else None

    def verify(self, query: Query, address: str, database: Database, settings: Settings) -> None:
        from categorylab.recruiters import prolific_signature

        token = next(iter(query.get(_TOKEN, ())), "")
        prolific_signature.verify(token, self.visitor(query), address, database, settings)

    def exit(self, ending: Ending, visitor: Visitor, code: str | None) -> Exit:
        theirs = self.codes().get(ending)
        if theirs is None:
            return Exit(self.turned_away)
        text = "platform_finish" if ending == "finished" else self.turned_away
        return Exit(text, theirs, _COMPLETE + theirs)
