"""Compresses static files and what participants fetch.

Not the dashboard's pages: a cookie opens them, so their compressed size could give secrets away.
"""

import gzip
from collections.abc import Callable
from functools import lru_cache, partial

import brotli
from flask import Response, request

from categorylab.web.replies import is_participants

# A trial's reply is smaller, and would gain less than it costs.
_SMALLEST = 1000
_ENCODERS: dict[str, Callable[[bytes], bytes]] = {
    "br": partial(brotli.compress, quality=5),
    "gzip": gzip.compress,
}


@lru_cache(maxsize=256)
def _encode_file(encoding: str, content: bytes) -> bytes:
    return _ENCODERS[encoding](content)


def compress(response: Response) -> Response:
    is_file = str(request.endpoint).endswith("static") and response.status_code == 200
    is_long = (response.content_length or 0) >= _SMALLEST
    if not (is_file or (is_long and is_participants(request.path))):
        return response
    response.vary.add("Accept-Encoding")
    if encoding := request.accept_encodings.best_match(_ENCODERS):
        response.direct_passthrough = False
        content = response.get_data()
        response.data = _encode_file(encoding, content) if is_file else _ENCODERS[encoding](content)
        response.content_encoding = encoding
        if etag := response.get_etag()[0]:
            response.set_etag(etag, weak=True)
    return response
