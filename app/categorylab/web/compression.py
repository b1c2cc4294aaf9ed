"""Sends scripts and style sheets compressed. Pages are not, since they hold secrets."""

import gzip
from functools import lru_cache

from flask import Response, request

_compressed = lru_cache(maxsize=256)(gzip.compress)


def compress_static(response: Response) -> Response:
    if not str(request.endpoint).endswith("static"):
        return response
    response.vary.add("Accept-Encoding")
    if response.status_code == 200 and request.accept_encodings["gzip"]:
        response.direct_passthrough = False
        response.data = _compressed(response.get_data())
        response.content_encoding = "gzip"
        response.set_etag(str(response.get_etag()[0]), weak=True)
    return response
