"""Comparing models with people."""

from categorylab_models.fitting.individuals import best_fit, rmse_confusion
from categorylab_models.fitting.mean_curves import model_fit

__all__ = ["best_fit", "model_fit", "rmse_confusion"]
