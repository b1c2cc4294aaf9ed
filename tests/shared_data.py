"""Real participants' data, which may not be redistributed with the project."""

import os
from pathlib import Path

import pytest

FOLDER = Path(os.environ.get("CATEGORYLAB_PAPER_DATA", Path(__file__).parents[2] / "shared/data"))


def real_data(name):
    if not (FOLDER / name).exists():
        pytest.skip(f"{name}, the paper's real participants, is not in $CATEGORYLAB_PAPER_DATA")
    return FOLDER / name
