"""The guesser ignores the stimulus: it favours one key, or repeats its last response.

Its own answer is always 0, always 1 or the last response, and it lapses as the learners do. So it
keeps to its habit with probability 1 − lapse / 2.
"""

import numpy as np

from categorylab_models.arguments import Floats
from categorylab_models.fitting.mismatches import count_mismatches
from categorylab_models.simulation.replay import Bits, with_lapses

GUESSER = "guesser"

# Of key 0, key 1 and repeating.
_HABIT_PRIOR = np.array([0.25, 0.25, 0.5])
_REPEATING = 2


def _habits(responses: Bits) -> Floats:
    """Each habit's probability of answering 1 on each trial."""
    return np.array([np.zeros(len(responses)), np.ones(len(responses)), [0.5, *responses[:-1]]])


def log_probabilities(responses: Bits) -> Floats:
    """Log P(mismatches), over all habits."""
    by_habit = np.array([count_mismatches(habit, responses) for habit in _habits(responses)])
    return np.asarray(np.logaddexp.reduce(by_habit + np.log(_HABIT_PRIOR)[:, np.newaxis]))


def imitate(responses: Bits, lapse: float, seed: np.uint64, runs: int) -> Bits:
    """Responses, shaped (runs, trials), by the habit that is closest to `responses`."""
    habits = _habits(responses)
    closest = np.abs(habits - responses).sum(axis=1).argmin()
    if closest != _REPEATING:
        return with_lapses(habits[closest], lapse, seed, runs)
    first_then_none = np.append(0.5, np.zeros(len(responses) - 1))
    return np.bitwise_xor.accumulate(with_lapses(first_then_none, lapse, seed, runs), axis=1)
