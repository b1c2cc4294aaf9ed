"""A platform's signature lasts minutes, and reading takes longer. Ours replaces it in the link."""

import hmac

from categorylab.participation.door import Arrival, Door


def seal(key: str, purpose: str, door: Door, arrival: Arrival) -> str:
    """Stands for this visitor at this link, and does not give their ids away."""
    visitor = arrival.visitor
    ids = (visitor.person, visitor.visit) if visitor else ()
    message = repr((purpose, door.path, arrival.recruiter.name, *ids))
    return hmac.digest(key.encode(), message.encode(), "sha256").hex()[:32]


def is_lacking(key: str, door: Door, arrival: Arrival) -> bool:
    """Whoever has a session was verified when they started it."""
    if arrival.own or not arrival.recruiter.signature_parameter():
        return False
    given = (door.parameter("proof") or "").encode()
    return not hmac.compare_digest(given, seal(key, "proof", door, arrival).encode())
