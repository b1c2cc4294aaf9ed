"""The learners of Vong, Hendrickson, Navarro and Perfors (2019). Needs NumPy alone."""

from categorylab_models.learners.learner import Learner
from categorylab_models.learners.registry import MODELS, describe

__all__ = ["MODELS", "Learner", "describe"]
