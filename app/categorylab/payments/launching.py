"""Publishes, pauses and enlarges the study on Prolific, keeping room here for all whom it sends."""

import time
from bisect import bisect_left
from typing import NamedTuple

from categorylab.errors import InputError
from categorylab.payments import confirmations, costs, prolific_draft, restores, syncing
from categorylab.payments.listing import Listing
from categorylab.payments.syncing import Link
from categorylab.recruiters.prolific_api import ProlificStudy
from categorylab.recruiters.prolific_http import ProlificError
from categorylab.settings import Settings
from categorylab.store import activity, pay_states, sessions, submissions
from categorylab.store.database import Connection
from categorylab.store.tables.payments import SUBMITTED
from categorylab.studies import catalog
from categorylab.studies.catalog import Study

MOST_PLACES = 100_000
# Prolific's name for each action, and the statuses that it starts from.
ACTIONS = {
    "publish": ("PUBLISH", {"UNPUBLISHED"}),
    "resume": ("START", {"PAUSED"}),
    "add_places": (None, {"UNPUBLISHED", "ACTIVE", "PAUSED", "AWAITING REVIEW", "COMPLETED"}),
}


class Launch(NamedTuple):
    action: str
    before: ProlificStudy
    # In all, afterwards.
    places: int
    # Those that this action commits money to.
    people: int
    quota: int
    sealed: str


def review(link: Link, settings: Settings, action: str, more: int = 0) -> Launch:
    if action == "add_places" and not 0 < more <= MOST_PLACES:
        raise InputError(f"Add from 1 to {MOST_PLACES:,} places.")
    listing = syncing.sync(link)
    with link.database.read() as connection:
        restores.require_unlocked(connection, link.study.id)
        theirs = ProlificStudy(**pay_states.of_study(connection, link.study.id).described)
        _require_ready(connection, settings, link.study, theirs, action)
        places = theirs.total_available_places + more
        unfilled = _unfilled(connection, link.study, listing, places)
        quota = _quota_for(connection, link.study, unfilled)
        shown = {"action": action, "before": theirs.model_dump(), "places": places, "quota": quota}
        sealed = confirmations.seal(connection, link.study.id, "launch", shown)
    return Launch(action, theirs, places, more or unfilled, quota, sealed)


def _require_ready(
    connection: Connection, settings: Settings, study: Study, theirs: ProlificStudy, action: str
) -> None:
    if theirs.status not in ACTIONS[action][1]:
        raise InputError(f"That cannot be done while the study is {theirs.status} on Prolific.")
    recruits = action != "add_places" or theirs.status not in ("UNPUBLISHED", "PAUSED")
    if recruits and study.status != "open":
        raise InputError("Open the study here first, or those whom Prolific sends are turned away.")
    if recruits and not costs.on_prolific(connection, study):
        raise InputError("Choose Prolific on the Recruit tab first, or its ids will not be read.")
    if action != "publish":
        return
    ours = prolific_draft.from_design(connection, settings, study)
    costs.require_same_currency(study, theirs.currency_code)
    codes = {each["code"].upper() for each in ours["completion_codes"]}
    same = {
        "reward": theirs.reward == ours["reward"],
        "link": theirs.external_study_url == ours["external_study_url"],
        "signing of links": theirs.is_external_study_url_secure is not False
        or "is_external_study_url_secure" not in ours,
        "completion codes": theirs.completion_codes is None
        or codes <= {str(each.get("code")).upper() for each in theirs.completion_codes},
    }
    if differing := [name for name in same if not same[name]]:
        raise InputError(
            f"The draft differs from this study in its {' and '.join(differing)}. Update it first."
        )


def _unfilled(connection: Connection, study: Study, listing: Listing, places: int) -> int:
    """How many people Prolific has yet to send. Those from an earlier study there fill none."""
    submitted = sum(first.status in SUBMITTED for first, *_ in listing.values())
    active = submissions.active_here(connection, study.id, ["ACTIVE"])
    under_way = sum(each.person_hash in listing for each in active)
    return max(0, places - submitted - under_way)


def _quota_for(connection: Connection, study: Study, people: int) -> int:
    """The least, from the present one up, that leaves room for so many more."""
    taken = sessions.places_taken(connection, study.id, "live", time.time())
    cells, present = study.definition.task.cells(), study.definition.assignment.quota

    def room(quota: int) -> int:
        return sum(max(0, quota - taken.get(cell, 0)) for cell in cells)

    return bisect_left(range(2 * MOST_PLACES), people, lo=present, key=room)


def launch(link: Link, settings: Settings, sealed: str, who: str) -> None:
    """Safe to repeat: places are sent as a total, and a study can be published only once."""
    theirs = syncing.describe(link)
    with link.database.write() as connection:
        shown = confirmations.unseal(connection, link.study.id, "launch", sealed)
        if theirs.model_dump() != shown["before"]:
            raise InputError(
                "The study has changed on Prolific, perhaps by a first click. Look again."
            )
        study, action = catalog.named(connection, link.study.name), shown["action"]
        _require_ready(connection, settings, study, theirs, action)
        # Ours comes first, so that nobody whom Prolific sends finds the study full.
        quota = study.definition.assignment.quota
        catalog.set_quota(connection, study, max(quota, shown["quota"]), who)
        pay = f"{shown['places']:,} places at {study.definition.pay.shown(theirs.reward)}"
        what = f"Asked Prolific to {action.replace('_', ' ')}: {pay}"
        activity.record(connection, who, study.id, what)
    syncing.sync_soon(link)
    try:
        if transition := ACTIONS[action][0]:
            link.api.transition(link.prolific_id, transition)
        else:
            link.api.change(link.prolific_id, {"total_available_places": shown["places"]})
    except ProlificError as error:
        # A refusal may only mean that a twin of this request got there first.
        if syncing.describe(link) != theirs:
            return
        if error.had_no_effect:
            with link.database.write() as connection:
                catalog.set_quota(connection, study, quota, who)
        raise
    syncing.describe(link)


def halt(link: Link, action: str, who: str) -> None:
    """`action` is "pause" or "stop"."""
    with link.database.write() as connection:
        activity.record(connection, who, link.study.id, f"Asked Prolific to {action} the study")
    link.api.transition(link.prolific_id, action.upper())
    syncing.describe(link)


def stop_sending(link: Link, who: str) -> bool:
    """Pauses the study on Prolific if it is running. False if it may yet start by itself."""
    status = syncing.describe(link).status
    if status == "ACTIVE":
        halt(link, "pause", who)
    return status in ("ACTIVE", "PAUSED", "UNPUBLISHED", "AWAITING REVIEW", "COMPLETED")
