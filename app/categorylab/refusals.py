"""Why a participant's request can be refused. A refused request changes nothing."""

_STATUS = {
    "malformed": 400,
    "bad_link": 400,
    "not_open": 403,
    "full": 403,
    "took_part": 403,
    "not_allowed": 403,
    "unknown_link": 404,
    "consent_changed": 409,
    "elsewhere": 409,
    "out_of_order": 409,
}


class RefusedError(Exception):
    def __init__(self, name: str, reason: str) -> None:
        super().__init__(reason)
        self.name = name
        self.reason = reason
        self.status = _STATUS[name]


def unknown_link() -> RefusedError:
    return RefusedError(
        "unknown_link", "This link does not lead to a study. Check that all of it was copied."
    )
