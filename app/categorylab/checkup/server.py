"""Checks of the running server, as the public reaches it. No other address is contacted."""

import ssl
from collections.abc import Iterator

import httpx
from pydantic import ValidationError

from categorylab.checkup import database, probe
from categorylab.checkup.finding import Finding
from categorylab.errors import InputError
from categorylab.settings import Settings
from categorylab.store import installation

# Sent as a visitor's claim about themselves. It is reserved for examples, so it is nobody's.
_CLAIMED_ADDRESS = "192.0.2.1"
_FEWEST_FILES = 4096
_OTHER = "Check the host name's DNS record, and where the proxy sends requests."


def check(settings: Settings) -> Iterator[Finding]:
    with database.reading(settings) as connection:
        address = settings.public_url or installation.get(connection, "address")
        key = installation.get(connection, "signing_key")
        before = installation.last_heartbeat(connection)
    if not address or not key:
        yield Finding("fault", "Address", "The server has never run. Start it.")
        return
    address = address.rstrip("/")
    try:
        answer = _ask(address, key)
        with database.reading(settings) as connection:
            if not before <= answer.heartbeat <= installation.last_heartbeat(connection):
                raise InputError(f"is served from a copy of this database. {_OTHER}")
    except InputError as error:
        yield Finding("fault", "Address", f"{address} {error}")
        return
    yield _address(address, answer)
    yield proxies(answer)
    if answer.open_files is not None:
        yield _open_files(answer.open_files)


def _ask(address: str, key: str) -> probe.Answer:
    headers = {probe.HEADER: probe.question(key), "X-Forwarded-For": _CLAIMED_ADDRESS}
    try:
        reply = httpx.get(
            address + probe.PATH,
            headers=headers,
            timeout=15,
            verify=ssl.create_default_context(),  # The system's, so a university's own counts.
            trust_env=False,
        )
    except (httpx.HTTPError, httpx.InvalidURL) as error:
        fix = "Check its DNS record, the firewall, the proxy and its certificate, and the server."
        raise InputError(f"cannot be reached: {error}. {fix}") from None
    if reply.is_redirect:
        raise InputError("redirects elsewhere. Set CATEGORYLAB_PUBLIC_URL to the final address.")
    if reply.is_server_error:
        raise InputError(f"answers {reply.status_code}. Start the server, or check the proxy.")
    try:
        return probe.Answer.model_validate_json(reply.content)
    except ValidationError:
        raise InputError(f"answers, but not as this installation. {_OTHER}") from None


def _address(address: str, answer: probe.Answer) -> Finding:
    served = (answer.public_url or "").rstrip("/")
    if served and served != address:
        text = f"The server's links go to {served}, not {address}. Restart it with these settings."
        return Finding("fault", "Address", text)
    if not served and (answer.forwarded_for != [_CLAIMED_ADDRESS] or address.startswith("https:")):
        text = "The server was started without CATEGORYLAB_PUBLIC_URL. Restart it with that set."
        return Finding("fault", "Address", text)
    if not served:
        text = "answers. To recruit, add an HTTPS proxy and set CATEGORYLAB_PUBLIC_URL."
        return Finding("warning", "Address", f"{address} {text}")
    if not address.startswith("https:"):
        text = "is not encrypted. Add an HTTPS proxy, and put https in CATEGORYLAB_PUBLIC_URL."
        return Finding("fault", "Address", f"{address} {text}")
    return Finding("ok", "Address", f"{address} answers as this installation, over HTTPS.")


def proxies(answer: probe.Answer) -> Finding:
    seen = sum(each != _CLAIMED_ADDRESS for each in answer.forwarded_for)
    if seen == answer.proxies:
        return Finding("ok", "Proxies", f"{seen} in front of the server, as configured.")
    text = f"{seen} added to X-Forwarded-For, but the server trusts {answer.proxies}. "
    if answer.believed_address == _CLAIMED_ADDRESS:
        text += "Visitors can forge their address. "
    text += f"Have each proxy add to that header, or set CATEGORYLAB_PROXIES={seen}."
    return Finding("fault", "Proxies", text)


def _open_files(limit: int) -> Finding:
    text = f"Each web process may hold {limit:,} files and connections."
    if limit < _FEWEST_FILES:
        fix = "Raise the hard limit: LimitNOFILE=65536 in systemd, or ulimits in Docker."
        return Finding("fault", "Open files", f"{text} {fix}")
    return Finding("ok", "Open files", text)
