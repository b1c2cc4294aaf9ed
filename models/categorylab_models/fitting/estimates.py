"""One model's account of one session: exact where possible, else to a chosen precision."""

from dataclasses import dataclass

import numpy as np

from categorylab_models.arguments import Floats
from categorylab_models.fitting import guesser
from categorylab_models.fitting.lapse import LapsePrior
from categorylab_models.fitting.mismatches import count_mismatches, mismatch_table, shares
from categorylab_models.fitting.particles import run_filters
from categorylab_models.fitting.sessions import Session
from categorylab_models.learners.registry import has_fixed_path
from categorylab_models.simulation.replay import replay

FILTERS = 16
# Particles in each filter. Larger filters, and not more of them: a small one that loses the
# right path never finds it again.
SIZES = (64, 256, 1024, 4096, 16_384)
# Bounds the time that a long session can take, by ruling out the largest sizes.
_MOST_PARTICLE_TRIALS = 2**27


@dataclass(frozen=True)
class Estimate:
    log_probabilities: Floats  # Of each number of mismatches.
    lapse: float  # The posterior mean. NaN for Random, which is a fair coin anyway.
    error: float = 0.0
    particles: int = 0
    attention: Floats | None = None

    def log_evidence(self, prior: LapsePrior) -> float:
        table = mismatch_table(prior, len(self.log_probabilities) - 1)
        # Rounded, so that models that tie on paper tie here.
        return round(float(table.log_evidence(self.log_probabilities)), 10)


def filter_sizes(session: Session) -> list[int]:
    return [size for size in SIZES if FILTERS * size * len(session) <= _MOST_PARTICLE_TRIALS]


def is_exact(model: str) -> bool:
    return model == guesser.GUESSER or has_fixed_path(model)


def exact_estimate(model: str, session: Session, prior: LapsePrior) -> Estimate:
    table = mismatch_table(prior, len(session))
    if model == guesser.GUESSER:
        log_probabilities = guesser.log_probabilities(session.responses)
        return Estimate(log_probabilities, table.mean_lapse(log_probabilities))
    (predictions,), _ = replay(model, session.features, session.labels, np.uint64(0), 1)
    log_probabilities = count_mismatches(predictions, session.responses)
    lapse = np.nan if model == "random" else table.mean_lapse(log_probabilities)
    return Estimate(log_probabilities, lapse)


def filtered_estimate(
    model: str, session: Session, prior: LapsePrior, seed: int, size: int, *, trace: bool = False
) -> Estimate:
    table = mismatch_table(prior, len(session))
    stream = session.stream(seed, "filter", model, size)
    runs = run_filters(model, session, table, stream, FILTERS, size, trace=trace)
    log_evidence = table.log_evidence(runs.log_probabilities)
    pooled = np.logaddexp.reduce(runs.log_probabilities) - np.log(FILTERS)
    attention = np.average(runs.attention, 0, shares(log_evidence)) if trace else None
    return Estimate(
        pooled, table.mean_lapse(pooled), _error(log_evidence), FILTERS * size, attention
    )


def _error(log_evidence: Floats) -> float:
    """The standard error of the log of the filters' mean evidence.

    Evidence is skewed, so a sample that lacks its rare large values looks more precise than it is.
    The spread of the logs gives those away, and a log-normal (Fenton and Wilkinson's sum) turns it
    into an error. The plain standard error covers a sample that does hold one.
    """
    variance = log_evidence.var(ddof=1)
    log_normal = np.logaddexp(variance, np.log(FILTERS - 1)) - np.log(FILTERS)
    plain = FILTERS * shares(log_evidence).var(ddof=1)
    return float(np.sqrt(max(log_normal, plain)))
