"""Verifies the token with which Prolific signs a link."""

import json
import time
from urllib.parse import urlsplit

from categorylab.recruiters.ids import BadLinkError
from categorylab.recruiters.interface import Visitor
from categorylab.recruiters.outbound import platform_url
from categorylab.settings import Settings
from categorylab.store import installation
from categorylab.store.database import Database
from categorylab.validation import Json

_KEYS_URL = "https://api.prolific.com/.well-known/study/jwks.json"
_ISSUER = "https://www.prolific.com"
_STORED_AS = "prolific keys"
_FRESH_SECONDS = 86_400
# Made-up key ids must not make us call Prolific on every request.
_BETWEEN_FETCHES_SECONDS = 20
_CLOCK_LEEWAY_SECONDS = 30


def verify(
    token: str, visitor: Visitor, address: str, database: Database, settings: Settings
) -> None:
    import jwt  # Slow to load, and few studies need it.

    try:
        key = _key(str(jwt.get_unverified_header(token).get("kid")), database, settings)
        claims = jwt.decode(
            token,
            jwt.PyJWK(key, "RS256"),
            algorithms=["RS256"],
            issuer=_ISSUER,
            leeway=_CLOCK_LEEWAY_SECONDS,
            options={"require": ["exp", "aud", "sub"], "verify_aud": False},
        )
    except jwt.ExpiredSignatureError:
        raise BadLinkError("expired_signature") from None
    except jwt.PyJWTError:
        raise BadLinkError("bad_signature") from None
    signed_for = (claims.get("prolific") or {}).get("PROLIFIC_PID")
    audiences = claims["aud"] if isinstance(claims["aud"], list) else [claims["aud"]]
    if (
        claims["sub"].lower() != visitor.visit
        or str(signed_for).lower() != visitor.person
        or not any(_names(str(audience), address) for audience in audiences)
    ):
        raise BadLinkError("bad_signature")


def _names(audience: str, address: str) -> bool:
    """Prolific documents the audience both as the study's URL and as its domain."""
    theirs, ours = urlsplit(audience if "://" in audience else f"//{audience}"), urlsplit(address)
    return theirs.hostname == ours.hostname and theirs.path.rstrip("/") in ("", ours.path)


def _key(key_id: str, database: Database, settings: Settings) -> Json:
    with database.read() as connection:
        stored = installation.get(connection, _STORED_AS)
    cache: Json = json.loads(stored) if stored else {"keys": {}, "fetched_at": 0, "tried_at": 0}
    now = time.time()
    wanted = key_id not in cache["keys"] or now - cache["fetched_at"] > _FRESH_SECONDS
    if wanted and now - cache["tried_at"] > _BETWEEN_FETCHES_SECONDS:
        cache["tried_at"] = now
        # While Prolific cannot be reached, the keys that we have go on serving.
        if keys := _fetch(settings):
            cache |= {"keys": keys, "fetched_at": now}
        with database.write() as connection:
            if keys or installation.get(connection, _STORED_AS) == stored:
                installation.put(connection, _STORED_AS, json.dumps(cache))
    if key_id not in cache["keys"]:
        reached = cache["fetched_at"] == cache["tried_at"]
        raise BadLinkError("bad_signature" if reached else "no_keys")
    return dict(cache["keys"][key_id])


def _fetch(settings: Settings) -> Json:
    import httpx

    try:
        reply = httpx.get(platform_url(settings, _KEYS_URL), timeout=5).raise_for_status()
        return {key["kid"]: key for key in reply.json()["keys"]}
    except (httpx.HTTPError, ValueError, KeyError, TypeError):
        return {}
