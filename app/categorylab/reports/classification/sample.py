"""Who is analysed, and their accuracy in each block."""

from dataclasses import dataclass

import pandas as pd

from categorylab.datasets.dataset import Dataset
from categorylab.errors import InputError
from categorylab.reports import attrition
from categorylab.reports.attrition import GONE, OUTCOMES, REASONS
from categorylab.reports.phrases import counted
from categorylab.tasks.classification.design import ClassificationDesign
from categorylab_models.statistics import block_accuracy

CELL = ["structure", "dimensions"]
COUNTS = ["started", "incomplete", "analysed", *OUTCOMES, *GONE]


@dataclass(frozen=True)
class Sample:
    kind: str
    # Everyone who has not been erased: participant, structure, dimensions, whole_blocks (0 if
    # excluded), analysed and outcome
    people: pd.DataFrame
    # participant, structure, dimensions, block, accuracy and, if known, timer
    blocks: pd.DataFrame
    # structure, dimensions and COUNTS: every cell, in the design's order
    counts: pd.DataFrame
    # The same with a row for each level of timer, if both occur
    counts_by_timer: pd.DataFrame | None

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

    blocks = _whole_blocks(design, attrition.responses_that_count(dataset))
    done = people["participant"].map(blocks["participant"].value_counts()).fillna(0).astype(int)
    outcome = attrition.outcomes(dataset, people, complete=done >= design.blocks)
    people = people.assign(
        started=True,
        incomplete=outcome.isin(REASONS),
        whole_blocks=done,
        analysed=done >= (1 if include_incomplete else design.blocks),
        outcome=outcome,
    )
    if not people["analysed"].any():
        raise InputError(_why_nobody(design, outcome, any_block=bool(done.any())))

    analysed = people[people["analysed"]].filter(["participant", *CELL, "timer"])
    timer = people.reindex(columns=["timer"])["timer"]
    timer_varies = timer.notna().all() and timer.nunique() > 1
    return Sample(
        kind=kind,
        people=people[["participant", *CELL, "outcome", "whole_blocks", "analysed"]],
        blocks=analysed.merge(blocks).sort_values(["participant", "block"], ignore_index=True),
        counts=_counts(dataset, people, CELL, list(design.conditions())),
        counts_by_timer=_counts_by_timer(design, dataset, people) if timer_varies else None,
    )


def other_sample(
    design: ClassificationDesign, dataset: Dataset, sample: Sample, *, include_incomplete: bool
) -> Sample | None:
    """The opposite choice about incomplete participants, if it gives other people to analyse."""
    done = sample.people["whole_blocks"]
    if not (done == design.blocks).any() or not done.between(1, design.blocks - 1).any():
        return None
    return select_sample(design, dataset, include_incomplete=not include_incomplete)


def _counts(
    dataset: Dataset, people: pd.DataFrame, by: list[str], cells: list[tuple[object, ...]]
) -> pd.DataFrame:
    people = people.assign(**{outcome: people["outcome"] == outcome for outcome in OUTCOMES})
    index = pd.MultiIndex.from_tuples(cells, names=by)
    here, gone = (
        each.filter([*by, *COUNTS]).groupby(by).sum().reindex(index, columns=COUNTS, fill_value=0)
        for each in (people, attrition.gone(dataset, by))
    )
    return (here + gone).astype(int).reset_index()


def _counts_by_timer(
    design: ClassificationDesign, dataset: Dataset, people: pd.DataFrame
) -> pd.DataFrame:
    return _counts(
        dataset,
        people.astype({"timer": int}),
        [*CELL, "timer"],
        [(*cell, timer) for cell in design.conditions() for timer in (0, 1)],
    )


def _whole_blocks(design: ClassificationDesign, responses: pd.DataFrame) -> pd.DataFrame:
    columns = ["participant", "block", "accuracy"]
    if responses.empty:
        return pd.DataFrame(columns=columns)
    if "trial" not in responses:
        return responses[columns]
    return block_accuracy(responses[["participant", "block", "correct"]], design.trials_per_block)


def _why_nobody(design: ClassificationDesign, outcome: pd.Series, *, any_block: bool) -> str:
    reason = attrition.nobody_has(outcome)
    if any_block:
        return (
            f"{reason} all {design.blocks} blocks of the design. Include incomplete participants "
            "(--include-incomplete) to analyse the blocks they finished."
        )
    return f"{reason} finished a block of {counted(design.trials_per_block, 'trial')}."
