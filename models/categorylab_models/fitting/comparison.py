"""All models against one session, with particles spent where they can change the verdict."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from categorylab_models.arguments import Floats
from categorylab_models.fitting.estimates import (
    Estimate,
    exact_estimate,
    filter_sizes,
    filtered_estimate,
    is_exact,
)
from categorylab_models.fitting.lapse import LapsePrior
from categorylab_models.fitting.mismatches import shares
from categorylab_models.fitting.sessions import Session

PLAUSIBLE = 0.05
LARGEST_ERROR = 0.3

# A rough estimate may hide a plausible model, so each gets this many errors' benefit of the doubt.
_DOUBT = 2.0


@dataclass(frozen=True)
class ModelFit:
    model: str
    estimate: Estimate
    log_evidence: float
    probability: float
    capped: bool


def compare_models(
    session: Session, models: Sequence[str], prior: LapsePrior, seed: int
) -> list[ModelFit]:
    """In the order of `models`, which are equally probable beforehand."""
    untried = [[] if is_exact(model) else filter_sizes(session) for model in models]

    def next_estimate(index: int) -> Estimate:
        if is_exact(models[index]):
            return exact_estimate(models[index], session, prior)
        return filtered_estimate(models[index], session, prior, seed, untried[index].pop(0))

    estimates = [next_estimate(index) for index in range(len(models))]
    while True:
        log_evidence = np.array([estimate.log_evidence(prior) for estimate in estimates])
        too_rough = _too_rough(log_evidence, np.array([estimate.error for estimate in estimates]))
        improvable = [index for index in too_rough if untried[index]]
        if not improvable:
            break
        # The best first: once it is known well, the others may no longer matter.
        best = max(improvable, key=lambda index: log_evidence[index])
        estimates[best] = next_estimate(best)
    probabilities = shares(log_evidence)
    return [
        ModelFit(model, estimates[i], log_evidence[i], probabilities[i], capped=i in too_rough)
        for i, model in enumerate(models)
    ]


def _too_rough(log_evidence: Floats, errors: Floats) -> list[int]:
    hopeful = log_evidence + np.diag(_DOUBT * errors)
    return [
        index
        for index, error in enumerate(errors)
        if error > LARGEST_ERROR and shares(hopeful[index])[index] > PLAUSIBLE
    ]
