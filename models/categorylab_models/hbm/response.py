"""From a model's log odds to a person's response."""

from categorylab_models.hbm.estimate import logistic
from categorylab_models.hbm.priors import Floats


def response_probability(
    log_odds: Floats | float, lapse: Floats | float, sensitivity: Floats | float = 1.0
) -> Floats:
    """Of the response that the log odds are for."""
    return lapse / 2 + (1 - lapse) * logistic(sensitivity * log_odds)
