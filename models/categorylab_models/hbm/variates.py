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
    """Cheng's rejection from a log-logistic distribution, which needs a shape of at least 1."""
    boost = 1.0
    if shape < 1:
        boost = next_uniform(source) ** (1 / shape)
        shape += 1
    spread = math.sqrt(2 * shape - 1)
    while True:
        u = next_uniform(source)
        step = math.log(u / (1 - u)) / spread
        candidate = shape * math.exp(step)
        bound = shape - math.log(4) + (shape + spread) * step - candidate
        height = u * u * next_uniform(source)
        # The first test is a tangent to the second, and usually spares its logarithm.
        if bound >= 4.5 * height - 1 - math.log(4.5) or bound > math.log(height):
            return candidate * boost
