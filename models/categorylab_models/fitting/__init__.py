"""Comparing models with people."""

from categorylab_models.fitting.attended import attention
from categorylab_models.fitting.frequencies import model_frequencies
from categorylab_models.fitting.individuals import best_fit, rmse_confusion
from categorylab_models.fitting.mean_curves import model_fit
from categorylab_models.fitting.trial_fits import FITTED_MODELS, TrialFits, fit_trials
from categorylab_models.fitting.winner_curves import fitted_curves, winners
from categorylab_models.lazy_exports import public_dir

__all__ = [
    "FITTED_MODELS",
    "TrialFits",
    "attention",
    "best_fit",
    "fit_trials",
    "fitted_curves",
    "model_fit",
    "model_frequencies",
    "rmse_confusion",
    "winners",
]

__dir__ = public_dir(__name__)
