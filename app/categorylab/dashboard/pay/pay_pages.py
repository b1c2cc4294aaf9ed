"""Gathers the tab's routes, which share a blueprint so that the tab is current on all of them."""

from categorylab.dashboard.pay.common import blueprint
from categorylab.discovery import modules_in

__all__ = ["blueprint"]

modules_in(__package__, "_routes")
