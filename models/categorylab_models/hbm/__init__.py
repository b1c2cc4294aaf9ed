"""The hierarchical Bayesian model of Perfors and Tenenbaum (2009), its rivals, and their fits."""

from typing import TYPE_CHECKING

from categorylab_models.lazy_exports import lazy_getattr

if TYPE_CHECKING:
    from categorylab_models.hbm.answers import Answer, answer, choice_probabilities
    from categorylab_models.hbm.observed import ObservedTrial
    from categorylab_models.hbm.participant_fit import fit_participants
    from categorylab_models.hbm.predictions import predict
    from categorylab_models.hbm.recovery import recover
    from categorylab_models.hbm.rivals import SORTING_MODELS
    from categorylab_models.hbm.sampling import Effort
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

__getattr__ = lazy_getattr(
    __name__,
    {
        "SORTING_MODELS": "rivals",
        "Answer": "answers",
        "Effort": "sampling",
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
