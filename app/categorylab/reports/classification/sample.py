"""Who is analysed, and their accuracy in each block."""

from dataclasses import dataclass

import pandas as pd

from categorylab.datasets.dataset import Dataset
from categorylab.errors import InputError
from categorylab.reports.phrases import counted
from categorylab.tasks.classification.design import ClassificationDesign

CELL = ["structure", "dimensions"]


@dataclass(frozen=True)
class Sample:
    kind: str
    # participant, structure, dimensions, block, accuracy
    blocks: pd.DataFrame
    # structure, dimensions, started, incomplete, analysed: every cell, in the design's order
    counts: pd.DataFrame


def select_sample(
    design: ClassificationDesign, dataset: Dataset, *, include_incomplete: bool
) -> Sample:
    people = dataset.participants
    if people.empty:
        raise InputError(f"Nobody to analyse: {dataset.source} has no participants of this kind.")
    kinds = sorted(people["kind"].unique())
    if len(kinds) > 1:
        raise InputError(f"{dataset.source} mixes {' and '.join(kinds)} sessions. Choose one kind.")

    blocks = _whole_blocks(design, dataset.responses)
    done = people["participant"].map(blocks["participant"].value_counts()).fillna(0)
    people = people.assign(
        started=True,
        incomplete=done < design.blocks,
        analysed=done >= (1 if include_incomplete else design.blocks),
    )
    if not people["analysed"].any():
        raise InputError(_why_nobody(design, len(people), any_block=bool(done.any())))

    analysed = people.loc[people["analysed"], ["participant", *CELL]]
    cells = pd.MultiIndex.from_tuples(list(design.conditions()), names=CELL)
    counts = people.groupby(CELL)[["started", "incomplete", "analysed"]].sum()
    return Sample(
        kind=kinds[0],
        blocks=analysed.merge(blocks).sort_values(["participant", "block"], ignore_index=True),
        counts=counts.reindex(cells, fill_value=0).reset_index(),
    )


def _whole_blocks(design: ClassificationDesign, responses: pd.DataFrame) -> pd.DataFrame:
    """A block's first few trials are too noisy to compare with a model's mean over all of them."""
    columns = ["participant", "block", "accuracy"]
    if responses.empty:
        return pd.DataFrame(columns=columns)
    if "trial" not in responses:
        return responses[columns]
    correct = responses["correct"].astype(float)
    scores = correct.groupby([responses["participant"], responses["block"]]).agg(["mean", "count"])
    whole = scores.loc[scores["count"] == design.trials_per_block, "mean"]
    return whole.reset_index(name="accuracy")


def _why_nobody(design: ClassificationDesign, started: int, *, any_block: bool) -> str:
    reason = f"Nobody to analyse: {counted(started, 'participant')} started, but nobody has"
    if any_block:
        return (
            f"{reason} all {design.blocks} blocks of the design. Include incomplete participants "
            "(--include-incomplete) to analyse the blocks they finished."
        )
    return f"{reason} finished a block of {counted(design.trials_per_block, 'trial')}."
