"""Statistics on people's data."""

from typing import TYPE_CHECKING

from categorylab_models.lazy_exports import lazy_getattr

if TYPE_CHECKING:
    from categorylab_models.statistics.curves import learning_curves

__all__ = ["learning_curves"]

__getattr__ = lazy_getattr(__name__, {"learning_curves": "curves"})
