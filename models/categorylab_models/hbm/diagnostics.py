"""How precise the chains' answer is, and whether they agree."""

import math

from categorylab_models.arguments import Floats
from categorylab_models.compilation import compilable
from categorylab_models.hbm.chain import DIFFERENT, SAME
from categorylab_models.hbm.effort import BATCHES_PER_CHAIN


@compilable
def split_r_hat(series: Floats, sweeps: int) -> float:
    """Of the first `sweeps` of a series shaped [chain, sweep]."""
    length, halves = sweeps // 2, 2 * len(series)
    within = sum_of_means = sum_of_squares = 0.0
    for half in range(halves):
        part = series[half // 2, half % 2 * length :]
        mean = _mean(part, length)
        for sweep in range(length):
            within += (part[sweep] - mean) ** 2
        shift = mean - series[0, 0]  # Keeps the difference of squares below precise.
        sum_of_means, sum_of_squares = sum_of_means + shift, sum_of_squares + shift * shift
    between = (sum_of_squares - sum_of_means**2 / halves) / (halves - 1)
    if within == 0:
        return 1.0 if between == 0 else math.inf
    return math.sqrt(1 - 1 / length + between * halves * length / within)


@compilable
def find_means(scores: Floats, sweeps: int, means: Floats) -> None:
    """From [option, case, chain, sweep] to [option, case]."""
    for option in range(len(scores)):
        for case in range(2):
            means[option, case] = 0.0
            for chain in range(scores.shape[2]):
                means[option, case] += _mean(scores[option, case, chain], sweeps) / scores.shape[2]


@compilable
def find_pulls(scores: Floats, sweeps: int, means: Floats, pulls: Floats) -> None:
    """For the delta method: each sweep's pull on each option's log odds. They average 0."""
    for option in range(len(scores)):
        up, down = 1 / means[option, SAME], 1 / means[option, DIFFERENT]
        for chain in range(scores.shape[2]):
            same, different = scores[option, SAME, chain], scores[option, DIFFERENT, chain]
            for sweep in range(sweeps):
                pulls[option, chain, sweep] = same[sweep] * up - different[sweep] * down


@compilable
def largest_errors(pulls: Floats, sweeps: int, means: Floats) -> tuple[float, float]:
    """The largest standard errors of the options' probabilities, and of their logarithms.

    By batch means, pooled so that disagreement between chains counts as error.
    """
    batches, length = pulls.shape[1] * BATCHES_PER_CHAIN, sweeps // BATCHES_PER_CHAIN
    total = error = log_error = 0.0
    for option in range(len(pulls)):
        total += means[option, SAME] / means[option, DIFFERENT]
    for option in range(len(pulls)):
        squares = 0.0
        for batch in range(batches):
            chain, first = batch // BATCHES_PER_CHAIN, batch % BATCHES_PER_CHAIN * length
            pull = 0.0
            for other in range(len(pulls)):
                weight = (other == option) - means[other, SAME] / means[other, DIFFERENT] / total
                pull += weight * _mean(pulls[other, chain, first:], length)
            squares += pull * pull
        own = math.sqrt(squares / (batches - 1) / batches)
        log_error = max(log_error, own)
        error = max(error, own * means[option, SAME] / means[option, DIFFERENT] / total)
    return error, log_error


@compilable
def _mean(series: Floats, length: int) -> float:
    total = 0.0
    for sweep in range(length):
        total += series[sweep]
    return total / length
