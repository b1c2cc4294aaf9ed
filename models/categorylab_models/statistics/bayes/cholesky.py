"""Cholesky factors of many weighted sums of the same few matrices.

Compiled here because LAPACK's threads, on a busy machine, make matrices this small far slower.
"""

import numpy as np

from categorylab_models.arguments import Floats
from categorylab_models.compilation import compiled


def weighted_roots(weights: Floats, matrices: Floats) -> Floats:
    """For each row of `weights`, the lower Cholesky factor of that weighted sum of `matrices`."""
    upper = np.zeros((len(weights), *matrices.shape[1:]))
    arguments = (np.ascontiguousarray(weights), np.ascontiguousarray(matrices), upper)
    compiled("weighted_roots", _fill_upper_factors, arguments)(*arguments)
    return upper.transpose(0, 2, 1)


def _fill_upper_factors(weights: Floats, matrices: Floats, upper: Floats) -> None:
    size = matrices.shape[1]
    for point in range(len(weights)):
        for row in range(size):
            # Unsigned, so that no check for negative indices keeps the loops from vectorising.
            columns = range(np.uint64(row), np.uint64(size))
            for part in range(len(matrices)):
                weight = weights[point, part]
                for column in columns:
                    upper[point, row, column] += weight * matrices[part, row, column]
            for earlier in range(row):
                multiple = upper[point, earlier, row]
                for column in columns:
                    upper[point, row, column] -= multiple * upper[point, earlier, column]
            scale = 1 / np.sqrt(upper[point, row, row])
            for column in columns:
                upper[point, row, column] *= scale
