"""What became of everyone who started, for the reports of both tasks."""

from typing import Any

import pandas as pd

from categorylab.datasets.dataset import Dataset
from categorylab.errors import InputError
from categorylab.reports.phrases import counted

# Why someone is incomplete. A study's statuses, and `missing_rows` where a file gives none.
REASONS = ["screened_out", "dropped", "active", "missing_rows", "stopped"]
# Everyone has exactly one. Exclusion comes first, and `finished` means that every trial is there.
OUTCOMES = [*REASONS, "excluded", "finished"]
# Those who started too, but of whom only a count is left.
GONE = ["withdrew", "erased"]
_ALWAYS_SHOWN = ("dropped", "stopped", "excluded", "finished")
_HEADINGS = {
    "screened_out": "Screened out",
    "dropped": "Dropped out",
    "stopped": "Stopped",
    "active": "Still active",
    "missing_rows": "Incomplete",
    "withdrew": "Withdrew",
    "erased": "Erased",
    "excluded": "Excluded",
    "finished": "Finished",
}


def exclusions(dataset: Dataset) -> pd.DataFrame:
    """participant, excluded_by and exclusion_reason, for those who are excluded."""
    people = dataset.participants.reindex(
        columns=["participant", "excluded_by", "exclusion_reason"]
    )
    people = people.astype({"excluded_by": "string", "exclusion_reason": "string"})
    people = people.fillna({"excluded_by": "", "exclusion_reason": ""})
    return people[people["excluded_by"] != ""].sort_values("participant", ignore_index=True)


def responses_that_count(dataset: Dataset) -> pd.DataFrame:
    theirs = dataset.responses["participant"].isin(exclusions(dataset)["participant"])
    return dataset.responses[~theirs] if theirs.any() else dataset.responses


def outcomes(dataset: Dataset, people: pd.DataFrame, complete: pd.Series) -> pd.Series:
    """For `people`, who are the dataset's participants in any order."""
    excluded = people["participant"].isin(exclusions(dataset)["participant"])
    if excluded.all():
        raise InputError("Nobody to analyse: everyone who started is excluded.")
    status = people.reindex(columns=["status"])["status"].astype(object)
    reasons = status.where(status.isin(REASONS), "missing_rows")
    return reasons.mask(complete, "finished").mask(excluded, "excluded")


def nobody_has(outcome: pd.Series) -> str:
    """The start of a sentence that says why there is nobody to analyse."""
    who = "nobody who is not excluded" if (outcome == "excluded").any() else "nobody"
    return f"Nobody to analyse: {counted(len(outcome), 'participant')} started, but {who} has"


def gone(dataset: Dataset, by: list[str]) -> pd.DataFrame:
    """The factors in `by`, with `GONE` and their sum as `started`."""
    rows = pd.DataFrame() if dataset.erased is None else dataset.erased
    rows = rows.reindex(columns=[*by, *GONE]).astype(dict.fromkeys(GONE, int))
    return rows.assign(started=rows[GONE].sum(axis=1).astype(int))


def attrition_content(dataset: Dataset, outcome: pd.Series) -> dict[str, Any]:
    has_statuses = "status" in dataset.participants
    shown = {*outcome, *(_ALWAYS_SHOWN if has_statuses else ("excluded", "finished"))}
    lost = gone(dataset, [])[GONE].sum().to_dict()
    shown |= {name for name in GONE if lost[name]}
    return {
        "gone": lost,
        "knows_gone": dataset.erased is not None,
        "has_statuses": has_statuses,
        "outcome_headings": {name: text for name, text in _HEADINGS.items() if name in shown},
        "exclusions": exclusions(dataset).to_dict("records"),
    }
