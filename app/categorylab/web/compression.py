"""Compresses what participants fetch.

Not the dashboard's pages: a cookie opens them, so their compressed size could give secrets away.
"""

import gzip
from collections.abc import Callable
from functools import partial

import brotli
from flask import Response, request
from werkzeug.http import parse_accept_header

from categorylab.web.replies import is_participants

# A trial's reply is smaller, and would gain less than it costs.
SMALLEST = 1000
_ENCODERS: dict[str, Callable[[bytes], bytes]] = {
    "br": partial(brotli.compress, quality=5),
    "gzip": gzip.compress,
}


def encoded(content: bytes, accepted: str) -> tuple[dict[str, str], bytes]:
    """Its headers, and `content` as the header `Accept-Encoding: accepted` would have it."""
    headers = {"Vary": "Accept-Encoding"}
    if encoding := accepted and parse_accept_header(accepted).best_match(_ENCODERS):
        headers["Content-Encoding"], content = encoding, _ENCODERS[encoding](content)
    return headers | {"Content-Length": str(len(content))}, content


def compress(response: Response) -> Response:
    if (response.content_length or 0) >= SMALLEST and is_participants(request.path):
        accepted = request.headers.get("Accept-Encoding", "")
        headers, response.data = encoded(response.get_data(), accepted)
        response.headers.update(headers)
    return response
