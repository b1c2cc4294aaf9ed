"""Asks SONA to grant credit, and tries again while it cannot be reached."""

import time

from defusedxml import DefusedXmlException, ElementTree

from categorylab.recruiters import setups
from categorylab.recruiters.outbound import platform_url
from categorylab.recruiters.sona import Account, Sona
from categorylab.settings import Settings
from categorylab.store import credits
from categorylab.store.database import Database

_TIMEOUT_SECONDS = 20
# The pause doubles each time, so the last try comes about a day after the first.
_FIRST_PAUSE_SECONDS = 20
MOST_ATTEMPTS = 13


class _NotGrantedError(Exception):
    """The message is for the researcher, and holds neither token nor survey code."""

    def __init__(self, problem: str, *, final: bool) -> None:
        super().__init__(problem)
        self.final = final


def grant_next(database: Database, settings: Settings) -> bool:
    """Makes one attempt, if any is due."""
    with database.write() as connection:
        credit = credits.next_due(connection, time.time())
        if credit is None:
            return False
        # Booked first, so that nobody else makes this attempt and a crash leads to another.
        attempts = credit.attempts + 1
        again_at = time.time() + _TIMEOUT_SECONDS + _FIRST_PAUSE_SECONDS * 2**credit.attempts
        credits.update(connection, credit, attempts=attempts, next_try_at=again_at)
        sona = setups.of_study(connection, credit.study_id).used[Sona.name]
    assert isinstance(sona, Sona)
    try:
        _grant(sona.account, credit.person, settings)
        outcome = credits.GRANTED
    except _NotGrantedError as error:
        given_up = error.final or attempts >= MOST_ATTEMPTS
        outcome = {"status": "failed" if given_up else "waiting", "problem": str(error)}
    with database.write() as connection:
        credits.update(connection, credit, **outcome)
    return True


def _grant(account: Account, survey_code: str | None, settings: Settings) -> None:
    import httpx  # Slow to load, and many servers never call a platform.

    if survey_code is None:
        raise _NotGrantedError("The survey code has been erased.", final=True)
    url = platform_url(settings, f"https://{account.host}/services/SonaAPI.svc/WebstudyCredit")
    query = {
        "experiment_id": account.experiment_id,
        "credit_token": account.credit_token,
        "survey_code": survey_code,
    }
    try:
        reply = httpx.get(url, params=query, timeout=_TIMEOUT_SECONDS)
    except httpx.HTTPError:
        raise _NotGrantedError("SONA did not answer.", final=False) from None
    try:
        root = ElementTree.fromstring(reply.content)
    except (ElementTree.ParseError, DefusedXmlException, LookupError, ValueError):
        root = None
    if root is not None:
        errors = [text for each in root.iterfind(".//{*}Errors") for text in each.itertext()]
        if said := " ".join(" ".join(errors).split()):
            said = said.replace(account.credit_token, "…").replace(survey_code, "…")
            raise _NotGrantedError(f"SONA said: {said[:300]}", final=reply.status_code < 500)
        status = root.findtext(".//{*}Result//{*}credit_status") or ""
        if reply.is_success and status.strip() == "G":
            return
    problem = f"SONA’s reply (HTTP {reply.status_code}) did not say that credit was granted."
    raise _NotGrantedError(problem, final=False)
