"""Slows the guessing of passwords, without letting a guesser lock an account's owner out.

A browser that has logged in to the account before has a counter of its own. Any other shares one
with the network addresses in its group. Groups are few, so no address can be read back from them,
and many addresses buy only a few more guesses.
"""

import hmac
import secrets
import threading
import time
from collections.abc import Mapping
from contextlib import suppress
from typing import NamedTuple

from categorylab.errors import InputError
from categorylab.store import logins
from categorylab.store.database import Database
from categorylab.store.failures import UnavailableError


class Limit(NamedTuple):
    at_once: int
    seconds_each: float


class Caller(NamedTuple):
    address: str
    # What `browser_mark` gave this browser when it last logged in.
    mark: str


_FOR_ONE_ACCOUNT = Limit(at_once=5, seconds_each=60)
_ACROSS_ACCOUNTS = Limit(at_once=30, seconds_each=2)
# Stands in for the table, in this process, while the database cannot be written.
_unwritten: dict[str, float] = {}
_unwritten_lock = threading.Lock()


def browser_mark(key: str, nonce: str = "") -> str:
    nonce = nonce or secrets.token_hex(8)
    return f"{nonce}.{_digest(key, nonce)}"


def counters(key: str, caller: Caller, signing_key: str) -> dict[str, Limit]:
    """`key` stands for the account, or for the email address if that has none."""
    expected = browser_mark(key, caller.mark.partition(".")[0])
    if hmac.compare_digest(caller.mark.encode(), expected.encode()):
        return {_digest(key, caller.mark): _FOR_ONE_ACCOUNT}
    group = _digest(signing_key, caller.address)
    return {_digest(signing_key, key + group[:1]): _FOR_ONE_ACCOUNT, group[:2]: _ACROSS_ACCOUNTS}


def count_try(database: Database, limits: Mapping[str, Limit]) -> None:
    """Call before checking the password, so that parallel guesses count too."""
    with database.read() as connection:  # A refusal need not wait for the write lock.
        _one_more(logins.tries(connection, limits), limits)
    try:
        with database.write() as connection:
            logins.put_tries(connection, _one_more(logins.tries(connection, limits), limits))
    except UnavailableError:
        with _unwritten_lock:
            _unwritten.update(_one_more(_unwritten, limits))


def forgive(database: Database, limits: Mapping[str, Limit]) -> None:
    with _unwritten_lock:
        for counter in limits:
            _unwritten.pop(counter, None)
    with suppress(UnavailableError), database.write() as connection:
        logins.put_tries(connection, dict.fromkeys(limits, 0))


def _one_more(forgiven_at: Mapping[str, float], limits: Mapping[str, Limit]) -> dict[str, float]:
    now, later = time.time(), {}
    for counter, limit in limits.items():
        owed = max(0, forgiven_at.get(counter, 0) - now)
        if owed > (limit.at_once - 1) * limit.seconds_each:
            raise InputError("Too many wrong passwords. Try again in a minute.")
        later[counter] = now + owed + limit.seconds_each
    return later


def _digest(key: str, text: str) -> str:
    return hmac.new(key.encode(), text.encode(), "sha256").hexdigest()
