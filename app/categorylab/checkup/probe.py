"""The question that the doctor asks through the public address, and the server's answer."""

from itsdangerous import TimestampSigner
from pydantic import BaseModel

PATH = "/healthz/checkup"
HEADER = "Categorylab-Checkup"


class Answer(BaseModel):
    # It moves on every few seconds, which tells this database from a copy with the same keys.
    heartbeat: float
    public_url: str | None
    proxies: int
    forwarded_for: list[str]
    believed_address: str | None
    open_files: int | None


def question(signing_key: str) -> str:
    return _signer(signing_key).sign("checkup").decode()


def is_genuine(signing_key: str, asked: str) -> bool:
    return _signer(signing_key).validate(asked, max_age=3600)


def _signer(signing_key: str) -> TimestampSigner:
    return TimestampSigner(signing_key, salt="checkup")
