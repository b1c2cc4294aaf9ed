"""The predictive check: the best of the models can still be a poor account of someone."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from categorylab_models.fitting.comparison import PLAUSIBLE, ModelFit
from categorylab_models.fitting.imitation import imitate
from categorylab_models.fitting.mismatches import Floats
from categorylab_models.fitting.sessions import Session
from categorylab_models.simulation.replay import Bits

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
    correct = responses == session.labels
    # Whole numbers, so the sums are exact. Matrix products would start BLAS's own threads.
    signs = [2 * bits.astype(np.int16) - 1 for bits in (responses, session.features.T.copy())]
    lead = np.abs(np.einsum("rt,ft->rf", *signs)).max(axis=1)
    statistics = {
        "accuracy": correct.mean(axis=1),
        "key_share": responses.mean(axis=1),
        "feature_following": (1 + lead / trials) / 2,
    }
    if half:
        gain = correct[:, -half:].sum(axis=1) - correct[:, :half].sum(axis=1)
        statistics |= {
            "improvement": gain / half,
            "repeating": (responses[:, 1:] == responses[:, :-1]).mean(axis=1),
            "label_following": (responses[:, 1:] == session.labels[:-1]).mean(axis=1),
        }
    return statistics
