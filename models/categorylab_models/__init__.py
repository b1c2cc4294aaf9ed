"""The science behind categorylab: arrays and data frames in and out."""

from typing import TYPE_CHECKING

from categorylab_models.lazy_exports import lazy_getattr

if TYPE_CHECKING:
    from categorylab_models.simulation.accuracy import simulate, simulate_runs
    from categorylab_models.simulation.conditions import simulate_conditions

__all__ = ["simulate", "simulate_conditions", "simulate_runs"]

__getattr__ = lazy_getattr(
    __name__,
    {
        "simulate": "simulation.accuracy",
        "simulate_runs": "simulation.accuracy",
        "simulate_conditions": "simulation.conditions",
    },
)


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
