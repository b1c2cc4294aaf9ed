"""Requests to Prolific, and what it means when one fails."""

from __future__ import annotations

import re
import time
from typing import TYPE_CHECKING, Any

from categorylab.errors import InputError
from categorylab.recruiters.outbound import platform_url
from categorylab.settings import Settings

if TYPE_CHECKING:
    import httpx

_BASE = "https://api.prolific.com/api/v1"
_TRIES = 3
_LONGEST_WAIT_SECONDS = 5
# After these, nothing was done. What a 429 means for a payment is not documented.
_REFUSALS = {400, 401, 402, 403, 404, 422}


class ProlificError(InputError):
    """Its message holds neither the token nor anyone's id, so it may be stored and shown."""

    def __init__(self, message: str, *, had_no_effect: bool, status: int | None = None) -> None:
        super().__init__(message)
        self.had_no_effect = had_no_effect
        self.status = status


class ProlificHttp:
    def __init__(self, settings: Settings, seconds: float = 20) -> None:
        import httpx  # Slow to load, and many servers never call a platform.

        self._settings = settings
        self._token = (
            settings.prolific_token.get_secret_value().strip() if settings.prolific_token else ""
        )
        # A library that refused the header would quote it.
        if not re.fullmatch(r"[!-~]+", self._token):
            raise InputError("Set CATEGORYLAB_PROLIFIC_TOKEN to the token alone, and restart.")
        self._http = httpx.Client(
            headers={"Authorization": f"Token {self._token}"}, timeout=seconds
        )

    def close(self) -> None:
        self._http.close()

    def once(self, method: str, path: str, **options: Any) -> Any:
        """For a request that would act again if it were sent again."""
        return self._content(self._send(method, path, **options))

    def retrying(self, method: str, path: str, **options: Any) -> Any:
        for tried in range(1, _TRIES):
            wait = tried / 4
            try:
                reply = self._send(method, path, **options)
            except ProlificError:
                pass
            else:
                if reply.status_code != 429 and not reply.is_server_error:
                    return self._content(reply)
                if re.fullmatch(r"[0-9]{1,9}", asked := reply.headers.get("Retry-After", "")):
                    if int(asked) > _LONGEST_WAIT_SECONDS:
                        return self._content(reply)
                    wait = int(asked)
            time.sleep(wait)
        return self.once(method, path, **options)

    def _send(self, method: str, path: str, **options: Any) -> httpx.Response:
        import httpx

        try:
            return self._http.request(method, platform_url(self._settings, _BASE + path), **options)
        except (httpx.ConnectError, httpx.ConnectTimeout):
            raise ProlificError("Prolific cannot be reached.", had_no_effect=True) from None
        except httpx.HTTPError:
            raise ProlificError("Prolific did not answer.", had_no_effect=False) from None

    def _content(self, reply: httpx.Response) -> Any:
        try:
            content = reply.json()
        except ValueError:
            content = None
        if reply.is_success:
            return content
        status = reply.status_code
        said = _words(content).replace(self._token, "…") or reply.reason_phrase
        said = re.sub(r"[0-9a-fA-F]{24}", "…", said)[:400].rstrip(".")
        advice = {401: " Check CATEGORYLAB_PROLIFIC_TOKEN.", 429: " It wants fewer requests."}
        raise ProlificError(
            f"Prolific answered with error {status}: {said}.{advice.get(status, '')}",
            had_no_effect=status in _REFUSALS,
            status=status,
        )


def _words(content: object) -> str:
    """An error's text. It comes in two shapes, and its detail can be a list or a table."""
    match content:
        case {"error": dict() as error}:
            return _words([error.get("title"), error.get("detail")])
        case {"message": message, **rest}:
            return _words([message, rest.get("detail")])
        case dict():
            return _words([f"{name}: {_words(value)}" for name, value in content.items()])
        case list():
            return ". ".join(text.rstrip(".") for text in map(_words, content) if text)
    return "" if content is None else str(content)
