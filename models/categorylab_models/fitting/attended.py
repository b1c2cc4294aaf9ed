"""Which feature a participant was probably attending to, trial by trial."""

from __future__ import annotations

import numpy as np
import pandas as pd

from categorylab_models.arguments import Floats, checked_seed
from categorylab_models.fitting.estimates import filtered_estimate
from categorylab_models.fitting.guesser import GUESSER
from categorylab_models.fitting.lapse import DEFAULT_LAPSE_PRIOR, LapsePrior
from categorylab_models.fitting.mismatches import checked_prior
from categorylab_models.fitting.sessions import FEATURES, Session, split_sessions
from categorylab_models.fitting.trial_fits import checked_models
from categorylab_models.learners.registry import has_fixed_path
from categorylab_models.simulation.replay import fixed_attention

# Few of a filter's paths survive from the first trials, so a picture needs more particles than
# evidence does: it starts larger, and stops at a smaller error.
_SIZES = (128, 512)
_LARGEST_ERROR = 0.15


def attention(
    trials: pd.DataFrame,
    model: str,
    *,
    seed: int = 1,
    lapse_prior: LapsePrior = DEFAULT_LAPSE_PRIOR,
) -> pd.DataFrame:
    """The probability that `model` attended to each feature, given all of one person's responses.

    A row for each trial, indexed by its number, and a column for each feature.
    """
    checked_models([model])
    prior, seed = checked_prior(lapse_prior), int(checked_seed(seed))
    sessions = split_sessions(trials)
    if len(sessions) != 1:
        raise ValueError(f"trials must be those of one participant, not of {len(sessions)}")
    (session,) = sessions.values()
    shares = session_attention(session, model, prior, seed)
    index = pd.Index(pd.to_numeric(trials["trial"]).sort_values(), name="trial")
    return pd.DataFrame(shares, index, FEATURES[: shares.shape[1]])


def session_attention(session: Session, model: str, prior: LapsePrior, seed: int) -> Floats:
    """Shaped like the session's features."""
    if model == GUESSER:
        return np.zeros(session.features.shape)
    if has_fixed_path(model):
        return fixed_attention(model, session.features, session.labels)
    for size in _SIZES:
        estimate = filtered_estimate(model, session, prior, seed, size, trace=True)
        if estimate.error <= _LARGEST_ERROR:
            break
    assert estimate.attention is not None
    return estimate.attention.clip(0, 1)
