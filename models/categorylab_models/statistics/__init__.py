"""Statistics on people's data."""

from typing import TYPE_CHECKING

from categorylab_models.lazy_exports import lazy_getattr

if TYPE_CHECKING:
    from categorylab_models.statistics.bayes import bayes_factor, bayes_factors, paired_bayes_factor
    from categorylab_models.statistics.curves import learning_curves

__all__ = ["bayes_factor", "bayes_factors", "learning_curves", "paired_bayes_factor"]

__getattr__ = lazy_getattr(
    __name__,
    {
        "bayes_factor": "bayes",
        "bayes_factors": "bayes",
        "learning_curves": "curves",
        "paired_bayes_factor": "bayes",
    },
)
