"""Single-use links, for people who come to the lab or are invited one by one."""

from __future__ import annotations

import secrets
from typing import TYPE_CHECKING, ClassVar

from categorylab.errors import InputError
from categorylab.recruiters.ids import BadLinkError, made_up_id, required_id
from categorylab.recruiters.interface import Query, Recruiter, Visitor

if TYPE_CHECKING:
    from categorylab.store.database import Connection

MOST_AT_ONCE = 500
_LENGTH = 16


class Lab(Recruiter):
    name = "lab"
    label = "Single-use links"
    summary = "A link for each person, for the lab or for invitations. Each starts one session."
    link_use = "Each person needs a link of their own, from the Recruit tab."
    texts: ClassVar[dict[str, str]] = {
        "lab_tell": "Please tell the researcher.",
    }
    turned_away = "lab_tell"
    remote = False

    def link(self, address: str) -> None:
        return None

    def visitor(self, query: Query) -> Visitor:
        return Visitor(required_id(query, "ticket").lower())

    def made_up_ids(self) -> dict[str, str]:
        return {"ticket": made_up_id(_LENGTH)}

    def guessable(self, visitor: Visitor) -> bool:
        return False

    def check(self, connection: Connection, study_id: int, visitor: Visitor) -> None:
        from categorylab.store import identities, tickets

        hashed = identities.person_hash(connection, self.name, visitor.person)
        if not tickets.exists(connection, study_id, hashed):
            raise BadLinkError("unknown_ticket")


def issue_tickets(connection: Connection, study_id: int, count: int, who: str) -> list[str]:
    from categorylab.store import activity, identities, recruitment, tickets

    if not 1 <= count <= MOST_AT_ONCE:
        raise InputError(f"Make from 1 to {MOST_AT_ONCE} links at a time.")
    # Under any other setting they would either not work, or work more than once.
    latest = recruitment.latest_by_platform(connection, study_id)
    if not latest or latest[0].platform != Lab.name:
        raise InputError(f"First set the study to recruit by single-use links ({Lab.name}).")
    codes = [secrets.token_hex(_LENGTH // 2) for _ in range(count)]
    hashed = identities.hasher(connection, Lab.name)
    tickets.add(connection, study_id, {code: hashed(code) for code in codes})
    activity.record(connection, who, study_id, f"Made single-use links: {count}")
    return codes


def ticket_link(address: str, code: str) -> str:
    return f"{address}?ticket={code}"
