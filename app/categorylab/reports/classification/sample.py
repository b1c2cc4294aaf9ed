"""Who is analysed, and their accuracy in each block."""

from dataclasses import dataclass

import pandas as pd

from categorylab.datasets.dataset import Dataset
from categorylab.errors import InputError
from categorylab.reports.phrases import counted
from categorylab.tasks.classification.design import ClassificationDesign

CELL = ["structure", "dimensions"]
# Why someone is incomplete. The first three are a study's statuses; a file shows only the last.
REASONS = ["screened_out", "dropped", "active", "missing_rows"]


@dataclass(frozen=True)
class Sample:
    kind: str
    # Everyone who started: participant, structure, dimensions, whole_blocks, analysed, and a
    # reason for those who are incomplete
    people: pd.DataFrame
    # participant, structure, dimensions, block, accuracy and, if known, timer
    blocks: pd.DataFrame
    # structure, dimensions, started, incomplete, analysed and a column for each reason: every
    # cell, in the design's order
    counts: pd.DataFrame

    @property
    def size(self) -> int:
        return int(self.counts["analysed"].sum())

    def only(self, rows: pd.DataFrame) -> pd.DataFrame:
        """The rows that belong to analysed participants."""
        return rows[rows["participant"].isin(self.blocks["participant"])]


def select_sample(
    design: ClassificationDesign, dataset: Dataset, *, include_incomplete: bool
) -> Sample:
    people = dataset.participants.sort_values("participant", ignore_index=True)
    kind = dataset.only_kind()

    blocks = _whole_blocks(design, dataset.responses)
    done = people["participant"].map(blocks["participant"].value_counts()).fillna(0).astype(int)
    incomplete = done < design.blocks
    people = people.assign(
        started=True,
        incomplete=incomplete,
        whole_blocks=done,
        analysed=done >= (1 if include_incomplete else design.blocks),
        reason=_reasons(people).where(incomplete),
    )
    if not people["analysed"].any():
        raise InputError(_why_nobody(design, len(people), any_block=bool(done.any())))

    analysed = people[people["analysed"]].filter(["participant", *CELL, "timer"])
    return Sample(
        kind=kind,
        people=people[["participant", *CELL, "reason", "whole_blocks", "analysed"]],
        blocks=analysed.merge(blocks).sort_values(["participant", "block"], ignore_index=True),
        counts=_counts(design, people),
    )


def other_sample(
    design: ClassificationDesign, dataset: Dataset, sample: Sample, *, include_incomplete: bool
) -> Sample | None:
    """The opposite choice about incomplete participants, if it gives other people to analyse."""
    done = sample.people["whole_blocks"]
    if not (done == design.blocks).any() or not done.between(1, design.blocks - 1).any():
        return None
    return select_sample(design, dataset, include_incomplete=not include_incomplete)


def _reasons(people: pd.DataFrame) -> pd.Series:
    status = people.reindex(columns=["status"])["status"].astype(object)
    return status.where(status.isin(REASONS), "missing_rows")


def _counts(design: ClassificationDesign, people: pd.DataFrame) -> pd.DataFrame:
    people = people.assign(**{reason: people["reason"] == reason for reason in REASONS})
    counts = people.groupby(CELL)[["started", "incomplete", "analysed", *REASONS]].sum()
    cells = pd.MultiIndex.from_tuples(list(design.conditions()), names=CELL)
    return counts.reindex(cells, fill_value=0).reset_index()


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
