"""Reads a platform's ids from a link, and names what can be wrong with one."""

import re
import secrets
from typing import Literal

from categorylab.recruiters.interface import Query

Fault = Literal[
    "missing_id",
    "placeholder_id",
    "malformed_id",
    "unknown_ticket",
    "foreign_submit_address",
    "bad_signature",
    "expired_signature",
    "no_keys",
]
ANY_ID = r"\w[\w.@+-]{0,127}"
# What scripts and survey tools write where they have no value.
_NOTHING = {"", "undefined", "null", "none", "nan", "na", "n/a"}
_PLACEHOLDER = re.compile(r"[{}%$<>\[\]]|^(prolific_pid|session_id|survey_code|x{4,})$", re.I)


class NoVisitorError(Exception):
    """A link does not say who is there. This holds no id, so it is safe to log."""

    def __init__(self, text: str) -> None:
        super().__init__(text)
        # The name of what the visitor is told.
        self.text = text


class BadLinkError(NoVisitorError):
    def __init__(self, fault: Fault) -> None:
        signed = fault in ("bad_signature", "expired_signature", "no_keys")
        super().__init__("unverified_link" if signed else "bad_link")
        self.fault = fault


class NotAcceptedError(NoVisitorError):
    """The visitor is only looking, and has yet to accept the work on the platform."""


class AskForIdError(NoVisitorError):
    """The link cannot carry an id, so the visitor must type it."""

    def __init__(self, text: str, parameter: str) -> None:
        super().__init__(text)
        self.parameter = parameter


def required_id(query: Query, parameter: str, pattern: str = ANY_ID) -> str:
    # A platform that appends its ids leaves any placeholder of the same name in the link.
    given = {each.strip() for each in query.get(parameter, ())}
    values = {each for each in given if each.lower() not in _NOTHING}
    if not values:
        raise BadLinkError("missing_id")
    filled = [each for each in values if not _PLACEHOLDER.search(each)]
    if not filled:
        raise BadLinkError("placeholder_id")
    if len(filled) > 1 or not re.fullmatch(pattern, filled[0]):
        raise BadLinkError("malformed_id")
    return filled[0]


def optional_id(query: Query, parameter: str, pattern: str = ANY_ID) -> str | None:
    try:
        return required_id(query, parameter, pattern)
    except BadLinkError:
        return None


def made_up_id(length: int) -> str:
    return secrets.token_hex(length // 2)
