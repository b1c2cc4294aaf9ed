"""Statistics on people's data."""

from categorylab_models.statistics.curves import learning_curves

__all__ = ["learning_curves"]
