"""What a design can show, before anyone is paid."""

from categorylab_models.planning.recovery import Recovery, recover

__all__ = ["Recovery", "recover"]
