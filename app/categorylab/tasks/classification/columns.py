"""The classification task's exported columns."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from categorylab.datasets.columns import Column
from categorylab.tasks.blocks import PLACE_COLUMNS, SCORE_COLUMNS, display_columns
from categorylab.tasks.classification.design import ClassificationDesign
from categorylab.tasks.classification.steps import TABLE
from categorylab.tasks.interface import DataFile

# Stands, in a stored string of feature values, for one that an imported file did not give.
UNKNOWN_FEATURE = "?"
_LEG = "([1-9]|1[0-6])"

FACTORS = (
    Column("structure", "Category structure, by its name in the design."),
    Column("dimensions", "Number of features (legs)."),
    Column("timer", "1 if the participant had the timer, 0 if not."),
)

# Exported as they are stored.
STORED = (
    *PLACE_COLUMNS,
    Column("label", "True category: 0 for the design's first, 1 for its second."),
    Column("response", "Category chosen, coded as label is."),
    *SCORE_COLUMNS,
    Column("points", "Points earned on this trial."),
    *display_columns("amoeba"),
    Column(
        "legs",
        "The drawing shown for feature 1, 2 and so on: kind 1-16, variant a or b.",
        pattern=f"{_LEG}[ab]( {_LEG}[ab])*",
    ),
    Column(
        "positions",
        "Where feature 1, 2 and so on stood: 1 is the top, then clockwise.",
        pattern=f"{_LEG}( {_LEG})*",
    ),
)

# Only a study imported from a file without trials has these.
_BLOCKS = (
    Column("block", "Block, from 1.", key=True),
    Column("accuracy", "Share of the block's responses that were correct, from 0 to 1."),
)


def features(count: int) -> list[Column]:
    return [
        Column(
            f"feature_{number}",
            f"Feature {number}, most predictive first. Value 1 points to label 1. "
            "Empty if the participant had fewer features.",
        )
        for number in range(1, count + 1)
    ]


@lru_cache(maxsize=4096)
def _one_cell_a_feature(values: str | None, count: int) -> list[str]:
    padded = (values or "").ljust(count, UNKNOWN_FEATURE)
    return [value.strip(UNKNOWN_FEATURE) for value in padded]


def data_files(design: ClassificationDesign) -> dict[str, DataFile]:
    most = max(design.dimensions)

    def convert(row: Sequence[Any]) -> Sequence[object]:
        return [*row[:-1], *_one_cell_a_feature(row[-1], most)]

    stored = [*(column.name for column in STORED), "features"]
    return {
        "trials.csv": DataFile(TABLE, [*STORED, *features(most)], stored=stored, convert=convert),
        "blocks.csv": DataFile("classification_blocks", _BLOCKS, optional=True),
    }
