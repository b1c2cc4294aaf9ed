"""What a design can show, before anyone is paid."""

from categorylab_models.planning.power_curve import power
from categorylab_models.planning.power_mixture import default_mixture, mixture_from_fits

__all__ = ["default_mixture", "mixture_from_fits", "power"]
