"""Keeps heavy work from delaying participants' requests."""

import os
import sys


def step_back() -> None:
    """On Linux, this holds only for the calling thread and those that it starts later."""
    if sys.platform != "win32":
        os.nice(19)
