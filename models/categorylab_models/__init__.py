"""The science behind categorylab: arrays and data frames in and out.

simulate      a learner's accuracy in each block; also simulate_runs and simulate_conditions
fitting       the learners against people's curves, and against each of their trials
statistics    block accuracy, learning curves and Bayes factors
planning      model recovery and power
hbm           the hierarchical Bayesian model of the sorting task
learners      the learners' names, and one that can be stepped by hand
stimuli       trials, drawn as they are for people

>>> from categorylab_models import simulate
>>> simulate("limited", predictiveness=[0.9, 0.5, 0.5, 0.5], seed=1)
"""

from typing import TYPE_CHECKING

from categorylab_models.lazy_exports import lazy_getattr, public_dir

if TYPE_CHECKING:
    from categorylab_models import fitting, hbm, learners, planning, statistics, stimuli
    from categorylab_models.simulation.accuracy import simulate, simulate_runs
    from categorylab_models.simulation.conditions import simulate_conditions

__all__ = [
    "fitting",
    "hbm",
    "learners",
    "planning",
    "simulate",
    "simulate_conditions",
    "simulate_runs",
    "statistics",
    "stimuli",
]

__dir__ = public_dir(__name__)
__getattr__ = lazy_getattr(
    __name__,
    {
        **dict.fromkeys(["fitting", "hbm", "learners", "planning", "statistics", "stimuli"]),
        "simulate": "simulation.accuracy",
        "simulate_runs": "simulation.accuracy",
        "simulate_conditions": "simulation.conditions",
    },
)
