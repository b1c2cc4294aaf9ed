"""The science behind categorylab: arrays and data frames in and out."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from categorylab_models.simulation.accuracy import simulate, simulate_runs
    from categorylab_models.simulation.conditions import simulate_conditions

__all__ = ["simulate", "simulate_conditions", "simulate_runs"]

# Imported on first use: web workers load this package and must stay free of Numba and pandas.
_MODULE_OF = {
    "simulate": "simulation.accuracy",
    "simulate_runs": "simulation.accuracy",
    "simulate_conditions": "simulation.conditions",
}


def __getattr__(name: str) -> object:
    if name not in _MODULE_OF:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_MODULE_OF[name]}"), name)


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
