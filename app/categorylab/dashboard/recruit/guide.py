"""What the Recruit tab says about a platform, beyond its form."""

from ipaddress import ip_address
from typing import NamedTuple
from urllib.parse import urlsplit

from categorylab.recruiters import exits
from categorylab.recruiters.ids import NoVisitorError
from categorylab.recruiters.interface import Ending, Exit, Recruiter, Visitor
from categorylab.studies.definition import Definition

_ENDINGS: dict[Ending, str] = {
    "finished": "Finishes",
    "declined": "Declines consent",
    "unsuitable_device": "Has too small a screen",
    "screened_out": "Fails the comprehension check",
    "stopped": "Stops or withdraws",
}


class Route(NamedTuple):
    who: str
    message: str
    way_out: Exit


def routes(recruiter: Recruiter, definition: Definition) -> list[Route]:
    """What a live participant is given at each ending."""
    try:
        example = recruiter.visitor({name: [id_] for name, id_ in recruiter.made_up_ids().items()})
    except NoVisitorError:
        example = None
    visitor = Visitor("THEIR-ID", example.visit if example else None)
    found = []
    for ending, who in _ENDINGS.items():
        way_out = recruiter.exit(ending, visitor, "THEIR-OWN" if ending == "finished" else None)
        found.append(Route(who, exits.words(way_out.text, recruiter, definition), way_out))
    return found


def is_public(address: str) -> bool:
    """Whether it looks like an HTTPS address that people elsewhere can reach."""
    parts = urlsplit(address)
    try:
        return parts.scheme == "https" and ip_address(parts.hostname or "").is_global
    except ValueError:
        return "." in (parts.hostname or "")
