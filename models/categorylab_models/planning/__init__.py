"""What a design can show, before anyone is paid."""

from categorylab_models.planning.power_curve import power
from categorylab_models.planning.power_mixture import default_mixture, mixture_from_fits
from categorylab_models.planning.recovery import Recovery, recover

__all__ = ["Recovery", "default_mixture", "mixture_from_fits", "power", "recover"]
