"""Compresses what participants fetch.

Not the dashboard's pages: a cookie opens them, so their compressed size could give secrets away.
"""

import gzip
from collections.abc import Callable
from functools import partial

import brotli
from flask import Response, request

from categorylab.web.replies import is_participants

# A trial's reply is smaller, and would gain less than it costs.
_SMALLEST = 1000
ENCODERS: dict[str, Callable[[bytes], bytes]] = {
    "br": partial(brotli.compress, quality=5),
    "gzip": gzip.compress,
}


def compress(response: Response) -> Response:
    if (response.content_length or 0) >= _SMALLEST and is_participants(request.path):
        response.vary.add("Accept-Encoding")
        if encoding := request.accept_encodings.best_match(ENCODERS):
            response.data = ENCODERS[encoding](response.get_data())
            response.content_encoding = encoding
    return response
