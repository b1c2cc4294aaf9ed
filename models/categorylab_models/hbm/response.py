"""From a model's log odds to a person's response."""

from categorylab_models.arguments import Floats
from categorylab_models.compilation import compilable
from categorylab_models.hbm.estimate import logistic


def response_probability(log_odds: Floats | float, lapse: float) -> Floats:
    """Of the response that the log odds are for."""
    return with_lapses(logistic(log_odds), lapse)


@compilable
def with_lapses(chance: Floats, lapse: float) -> Floats:
    return lapse / 2 + (1 - lapse) * chance
