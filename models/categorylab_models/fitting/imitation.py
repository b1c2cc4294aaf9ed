"""A fitted model in a participant's place: the same trials, at the fitted lapse rate."""

from math import isnan

import numpy as np

from categorylab_models.fitting import guesser
from categorylab_models.fitting.sessions import Session
from categorylab_models.simulation.replay import Bits, draw_responses


def imitate(model: str, lapse: float, session: Session, stream: np.uint64, runs: int) -> Bits:
    """Responses, shaped (runs, trials)."""
    if model == guesser.GUESSER:
        return guesser.imitate(session.responses, lapse, stream, runs)
    lapse = 1.0 if isnan(lapse) else lapse  # A fair coin has no lapse rate to fit.
    return draw_responses(model, session.features, session.labels, lapse, stream, runs)
