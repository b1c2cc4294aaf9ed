"""Small pictures straight from arrays, for when there are too many to draw as figures."""

import struct
import zlib
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

Colour = Sequence[int]

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_BITS, _INDEXED_COLOUR = 8, 3


def to_png(pixels: NDArray[np.uint8], palette: Sequence[Colour]) -> bytes:
    """`pixels` holds places in `palette`, whose colours are red, green and blue from 0 to 255."""
    height, width = pixels.shape
    # Each row starts with the number of its filter: 0, for none.
    rows = np.hstack([np.zeros((height, 1), np.uint8), pixels])
    chunks = {
        b"IHDR": struct.pack(">IIBB3x", width, height, _BITS, _INDEXED_COLOUR),
        b"PLTE": bytes(channel for colour in palette for channel in colour),
        b"IDAT": zlib.compress(rows.tobytes()),
        b"IEND": b"",
    }
    return _SIGNATURE + b"".join(
        struct.pack(">I", len(body)) + name + body + struct.pack(">I", zlib.crc32(name + body))
        for name, body in chunks.items()
    )
