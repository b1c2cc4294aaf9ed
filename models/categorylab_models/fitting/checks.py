"""The predictive check: the best of the models can still be a poor account of someone."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from categorylab_models.arguments import Floats
from categorylab_models.fitting.comparison import PLAUSIBLE, ModelFit
from categorylab_models.fitting.imitation import imitate
from categorylab_models.fitting.sessions import Session
from categorylab_models.simulation.replay import Bits

Words = NDArray[np.uint64]

_IMITATIONS = 999
_SIGNIFICANCE = 0.05


class Check(NamedTuple):
    """The statistic on which a participant is least like the model's imitations of them."""

    model: str
    statistic: str
    observed: float
    expected: float
    p_value: float  # Two-sided, and multiplied by the number of statistics.
    described: bool


def check_fits(session: Session, fits: Sequence[ModelFit], seed: int) -> Check:
    """The check of the most probable model that passes, or else the winner's."""
    winner, *others = sorted(fits, key=lambda fit: -fit.probability)
    first = _check(session, winner, seed)
    if first.described:
        return first
    rivals = (_check(session, fit, seed) for fit in others if fit.probability > PLAUSIBLE)
    return next((check for check in rivals if check.described), first)


def _check(session: Session, fit: ModelFit, seed: int) -> Check:
    stream = session.stream(seed, "check", fit.model)
    imitations = imitate(fit.model, fit.estimate.lapse, session, stream, _IMITATIONS)
    statistics = _statistics(session, np.vstack([session.responses, imitations]))
    # Row 0 is the participant, who counts in both tails.
    tails = {
        name: min(np.mean(values <= values[0]), np.mean(values >= values[0]))
        for name, values in statistics.items()
    }
    worst = min(tails, key=tails.__getitem__)
    p_value = min(1.0, float(2 * tails[worst] * len(tails)))
    observed, expected = statistics[worst][0], statistics[worst][1:].mean()
    return Check(fit.model, worst, observed, expected, p_value, p_value >= _SIGNIFICANCE)


def _statistics(session: Session, responses: Bits) -> dict[str, Floats]:
    """One value for each row of `responses`."""
    trials, half = len(session), len(session) // 2
    own, labels = _packed(responses), _packed(session.labels)
    wrong = own ^ labels
    unlike_features = _count(own[:, np.newaxis] ^ _packed(session.features.T)[..., np.newaxis])
    statistics = {
        "accuracy": (trials - _count(wrong)) / trials,
        "key_share": _count(own) / trials,
        "feature_following": np.maximum(unlike_features, trials - unlike_features).max(0) / trials,
    }
    if half:
        first, last = _packed(np.arange(trials) < half), _packed(np.arange(trials) >= trials - half)
        later, pairs = _packed(responses[:, 1:]), trials - 1
        statistics |= {
            "improvement": (_count(wrong & first) - _count(wrong & last)) / half,
            "repeating": (pairs - _count(later ^ _packed(responses[:, :-1]))) / pairs,
            "label_following": (pairs - _count(later ^ _packed(session.labels[:-1]))) / pairs,
        }
    return statistics


def _packed(bits: NDArray[Any]) -> Words:
    """Rows of trials as columns of words, 64 trials to a word."""
    rows = np.atleast_2d(bits)
    padded = np.zeros((len(rows), -(-rows.shape[1] // 64) * 64), np.uint8)
    padded[:, : rows.shape[1]] = rows
    return np.packbits(padded).view(np.uint64).reshape(len(rows), -1).T.copy()


def _count(words: Words) -> NDArray[np.int64]:
    return np.asarray(np.bitwise_count(words).sum(axis=0, dtype=np.int64))
