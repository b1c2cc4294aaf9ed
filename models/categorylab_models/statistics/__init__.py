"""Statistics on people's data."""

from typing import TYPE_CHECKING

from categorylab_models.lazy_exports import lazy_getattr, public_dir

if TYPE_CHECKING:
    from categorylab_models.statistics.bayes import bayes_factor, bayes_factors, paired_bayes_factor
    from categorylab_models.statistics.curves import block_accuracy, learning_curves

__all__ = [
    "bayes_factor",
    "bayes_factors",
    "block_accuracy",
    "learning_curves",
    "paired_bayes_factor",
]

__dir__ = public_dir(__name__)
__getattr__ = lazy_getattr(
    __name__,
    {
        "bayes_factor": "bayes",
        "bayes_factors": "bayes",
        "block_accuracy": "curves",
        "learning_curves": "curves",
        "paired_bayes_factor": "bayes",
    },
)
