"""Statistics on people's data."""

from categorylab_models.statistics.bayes import bayes_factor, bayes_factors, paired_bayes_factor
from categorylab_models.statistics.curves import learning_curves

__all__ = ["bayes_factor", "bayes_factors", "learning_curves", "paired_bayes_factor"]
