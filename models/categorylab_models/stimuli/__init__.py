"""Stimuli for people and for simulated learners. Needs NumPy alone."""

from categorylab_models.stimuli.classification import draw_trials

__all__ = ["draw_trials"]
