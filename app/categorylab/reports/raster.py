"""Small pictures straight from arrays, for when there are too many to draw as figures."""

import io
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from PIL import Image

Colour = Sequence[int]


def to_png(pixels: NDArray[np.uint8], palette: Sequence[Colour]) -> bytes:
    """`pixels` holds places in `palette`, whose colours are red, green and blue from 0 to 255."""
    image, file = Image.fromarray(pixels), io.BytesIO()
    image.putpalette([channel for colour in palette for channel in colour])
    image.save(file, "png")
    return file.getvalue()
