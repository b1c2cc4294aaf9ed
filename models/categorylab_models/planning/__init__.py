"""What a design can show, before anyone is paid."""

from categorylab_models.lazy_exports import public_dir
from categorylab_models.planning.power_curve import power
from categorylab_models.planning.power_mixture import default_mixture
from categorylab_models.planning.power_pilot import mixture_from_pilot
from categorylab_models.planning.recovery import Recovery, recover

__all__ = ["Recovery", "default_mixture", "mixture_from_pilot", "power", "recover"]

__dir__ = public_dir(__name__)
