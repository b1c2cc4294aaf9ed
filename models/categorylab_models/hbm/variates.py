"""Random variates inside the sampler's kernel.

`source` holds a stream and the position reached in it, since rejection uses up an unknown count.
"""

import math

import numpy as np
from numpy.typing import NDArray

from categorylab_models.compilation import compilable
from categorylab_models.hbm.priors import Floats
from categorylab_models.randomness import uniform

Source = NDArray[np.uint64]


@compilable
def next_uniform(source: Source) -> float:
    source[1] += np.uint64(1)
    value: float = uniform(source[0], np.int64(source[1]))
    return value


@compilable
def next_index(source: Source, weights: Floats, count: int) -> int:
    """One of the first `count` indices, in proportion to its weight."""
    total = 0.0
    for index in range(count):
        total += weights[index]
    threshold = next_uniform(source) * total
    # Counting has no branch to mispredict, which makes it faster than stopping early.
    running, chosen = 0.0, 0
    for index in range(count - 1):
        running += weights[index]
        chosen += running <= threshold
    return chosen


@compilable
def next_gamma(source: Source, shape: float) -> float:
    """Marsaglia and Tsang's method, which needs a shape of at least 1."""
    shrink = 1.0
    if shape < 1:
        shrink = next_uniform(source) ** (1 / shape)
        shape += 1
    scale = shape - 1 / 3
    spread = 1 / math.sqrt(9 * scale)
    while True:
        normal = _next_normal(source)
        cube = (1 + spread * normal) ** 3
        height, square = next_uniform(source), normal * normal
        # The first bound lies under the second, and usually spares its logarithms.
        if cube > 0 and (
            height < 1 - 0.0331 * square * square
            or math.log(height) < square / 2 + scale * (1 - cube + math.log(cube))
        ):
            return scale * cube * shrink


@compilable
def _next_normal(source: Source) -> float:
    """A ratio of uniforms, with Leva's ellipses inside and outside the region of acceptance."""
    while True:
        u, v = 1 - next_uniform(source), 1.7156 * (next_uniform(source) - 0.5)
        x, y = u - 0.449871, abs(v) + 0.386595
        ellipse = x * x + y * (0.196 * y - 0.25472 * x)
        if ellipse < 0.27597 or (ellipse <= 0.27846 and v * v <= -4 * u * u * math.log(u)):
            return v / u
