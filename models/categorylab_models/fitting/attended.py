"""Which feature a participant was probably attending to, trial by trial."""

import pandas as pd

from categorylab_models.arguments import checked_seed
from categorylab_models.fitting.estimates import filter_sizes, filtered_estimate
from categorylab_models.fitting.guesser import GUESSER
from categorylab_models.fitting.lapse import DEFAULT_LAPSE_PRIOR, LapsePrior
from categorylab_models.fitting.mismatches import checked_prior
from categorylab_models.fitting.sessions import FEATURES, split_sessions
from categorylab_models.fitting.trial_fits import checked_models
from categorylab_models.learners.registry import has_fixed_path

# Few of a filter's paths survive from the first trials, so a picture needs more particles than
# evidence does: it skips the smallest size, and stops at a smaller error.
_LARGEST_ERROR = 0.15
_LARGEST_SIZE = 1024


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
    index = pd.Index(pd.to_numeric(trials["trial"]).sort_values(), name="trial")
    columns = FEATURES[: session.features.shape[1]]
    if model == GUESSER:
        return pd.DataFrame(0.0, index, columns)
    sizes = [size for size in filter_sizes(session)[1:] if size <= _LARGEST_SIZE]
    for size in [1] if has_fixed_path(model) else sizes:
        estimate = filtered_estimate(model, session, prior, seed, size, trace=True)
        if estimate.error <= _LARGEST_ERROR:
            break
    return pd.DataFrame(estimate.attention, index, columns).clip(0, 1)
