"""The hierarchical Bayesian model of Perfors and Tenenbaum (2009), its rivals, and their fits.

>>> items = [[0, 3], [0, 5], [1, 3], [1, 4]]
>>> hbm.choice_probabilities(items, 0, [[0, 6], [2, 3]], categories="aabb")  # exact
>>> hbm.choice_probabilities(items, [8, 8], [[8, 9], [9, 8]], seed=1)  # categories inferred
"""

from typing import TYPE_CHECKING

from categorylab_models.lazy_exports import lazy_getattr, public_dir

if TYPE_CHECKING:
    from categorylab_models.hbm.answers import Answer, answer, choice_probabilities
    from categorylab_models.hbm.effort import Effort
    from categorylab_models.hbm.observed import ObservedTrial
    from categorylab_models.hbm.participant_fit import fit_participants
    from categorylab_models.hbm.predictions import predict
    from categorylab_models.hbm.recovery import recover
    from categorylab_models.hbm.rivals import SORTING_MODELS
    from categorylab_models.hbm.simulation import simulate_design
    from categorylab_models.hbm.sorter import SimulatedSorter

__all__ = [
    "SORTING_MODELS",
    "Answer",
    "Effort",
    "ObservedTrial",
    "SimulatedSorter",
    "answer",
    "choice_probabilities",
    "fit_participants",
    "predict",
    "recover",
    "simulate_design",
]

__dir__ = public_dir(__name__)
__getattr__ = lazy_getattr(
    __name__,
    {
        "SORTING_MODELS": "rivals",
        "Answer": "answers",
        "Effort": "effort",
        "ObservedTrial": "observed",
        "SimulatedSorter": "sorter",
        "answer": "answers",
        "choice_probabilities": "answers",
        "fit_participants": "participant_fit",
        "predict": "predictions",
        "recover": "recovery",
        "simulate_design": "simulation",
    },
)
