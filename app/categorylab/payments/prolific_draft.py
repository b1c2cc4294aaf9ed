"""Connects a study to one on Prolific: a new draft, or one that already leads to it.

The token opens every study of the account. So a study is reached only by the id stored here, and
an id is stored only for a study whose link is this one's.
"""

import html
import re
import time
from contextlib import closing
from typing import NamedTuple

from categorylab.errors import InputError
from categorylab.payments import costs, listing, restores
from categorylab.payments.syncing import Link, describe
from categorylab.recruiters import prolific_api
from categorylab.recruiters.prolific import Prolific
from categorylab.recruiters.prolific_api import ProlificStudy
from categorylab.recruiters.prolific_http import ProlificError
from categorylab.settings import Settings
from categorylab.store import activity, pay_states
from categorylab.store.database import Connection, Database
from categorylab.studies.catalog import Study
from categorylab.validation import Json

# Longer than a request for a draft can last.
_DRAFTING_SECONDS = 90
_CODE_TYPES = {
    "finished": ("COMPLETED", None),
    "declined": ("NO_CONSENT", "Did not consent"),
    "screened_out": ("OTHER", "Did not pass the questions about the instructions"),
    "unsuitable_device": ("INCOMPATIBLE_DEVICE", "The device does not suit the study"),
}


class Advert(NamedTuple):
    """What Prolific needs that the design does not say."""

    description: str
    minutes: int
    places: int
    project: str


def address(settings: Settings, study: Study) -> str:
    # Never the request's own host, which its sender chooses.
    if not settings.public_url:
        raise InputError("Set CATEGORYLAB_PUBLIC_URL to the address that participants will use.")
    return settings.public_url.rstrip("/") + study.path


def from_design(connection: Connection, settings: Settings, study: Study) -> Json:
    recruiter, pay = listing.recruiter(connection, study), study.definition.pay
    if recruiter is None:
        raise InputError("First choose Prolific on the Recruit tab.")
    if not pay.amount or pay.currency not in costs.LEAST_HOURLY:
        raise InputError("First set the pay on the Design tab, in USD or GBP as on Prolific.")
    return {
        "name": study.definition.title,
        "internal_name": study.name,
        "external_study_url": recruiter.link(address(settings, study)),
        "prolific_id_option": "url_parameters",
        "reward": pay.amount,
        "completion_codes": _codes(recruiter),
    } | ({"is_external_study_url_secure": True} if recruiter.signed_link else {})


def _codes(recruiter: Prolific) -> list[Json]:
    codes = []
    for ending, code in recruiter.codes().items():
        code_type, reason = _CODE_TYPES[ending]
        returning = {"action": "REQUEST_RETURN", "return_reason": reason}
        action = returning if reason else {"action": "MANUALLY_REVIEW"}
        codes.append({"code": code, "code_type": code_type, "actions": [action]})
    return codes


def create(database: Database, settings: Settings, study: Study, advert: Advert, who: str) -> None:
    """Asking twice would make two, so the attempt is recorded first."""
    paragraphs = re.split(r"\s*\n\s*\n\s*", html.escape(advert.description.strip(), quote=False))
    fields = {
        "description": "".join(f"<p>{paragraph}</p>" for paragraph in paragraphs),
        "estimated_completion_time": advert.minutes,
        "total_available_places": advert.places,
        "device_compatibility": ["desktop", "tablet"],
        "filters": [],
    } | ({"project": advert.project} if advert.project else {})
    with closing(prolific_api.Prolific(settings)) as api:
        with database.write() as connection:
            restores.require_unlocked(connection, study.id)
            fields |= from_design(connection, settings, study)
            state = pay_states.of_study(connection, study.id)
            if state.prolific_id or state.drafting_at:
                raise InputError("A draft has been asked for already.")
            pay_states.put(connection, study.id, drafting_at=time.time())
            activity.record(connection, who, study.id, "Asked Prolific for a draft")
        try:
            draft = api.create_draft(fields)
        except ProlificError as error:
            if error.had_no_effect:
                with database.write() as connection:
                    pay_states.put(connection, study.id, drafting_at=None)
            raise
    _remember(database, study, draft, who)


def update(link: Link, settings: Settings, who: str) -> None:
    if describe(link).status != "UNPUBLISHED":
        raise InputError("Prolific only lets a draft be changed, and this study is published.")
    with link.database.write() as connection:
        fields = from_design(connection, settings, link.study)
        activity.record(connection, who, link.study.id, "Asked Prolific to update its draft")
    link.api.change(link.prolific_id, fields)
    describe(link)


def connect(database: Database, settings: Settings, study: Study, given: str, who: str) -> None:
    """`given` is a study's id, or the address of its page on Prolific."""
    found = re.fullmatch(r"(?:\S*/studies/)?([0-9a-f]{24})(?:[/?#]\S*)?", given.strip().lower())
    if found is None:
        raise InputError("Give the study’s address on Prolific, or its id of 24 characters.")
    own = address(settings, study)
    with closing(prolific_api.Prolific(settings)) as api:
        theirs = api.study(found[1])
    if (theirs.external_study_url or "").partition("?")[0] != own:
        raise InputError(f"That study on Prolific does not send its participants to {own}.")
    costs.require_same_currency(study, theirs.currency_code)
    _remember(database, study, theirs, who)


def _remember(database: Database, study: Study, theirs: ProlificStudy, who: str) -> None:
    with database.write() as connection:
        taken = pay_states.is_connected(connection, theirs.id)
        if taken or pay_states.of_study(connection, study.id).prolific_id:
            raise InputError("One of the two studies is connected already.")
        values = {"prolific_id": theirs.id, "described": theirs.model_dump(), "next_sync_at": 0}
        pay_states.put(connection, study.id, drafting_at=None, **values)
        activity.record(connection, who, study.id, f"Connected Prolific’s study {theirs.id}")


def disconnect(connection: Connection, study: Study, who: str) -> None:
    """Also gives up on a draft that may or may not have been made."""
    if (
        time.time()
        < (pay_states.of_study(connection, study.id).drafting_at or 0) + _DRAFTING_SECONDS
    ):
        raise InputError("Prolific may still be making the draft. Look again in two minutes.")
    emptied = dict.fromkeys(("prolific_id", "drafting_at", "described", "sync_error"))
    pay_states.put(connection, study.id, **emptied)
    activity.record(connection, who, study.id, "Disconnected the study from Prolific")
