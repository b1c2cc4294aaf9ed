"""Who is analysed, and their answers with every factor as a column."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import starmap

import numpy as np
import pandas as pd

from categorylab.datasets.dataset import Dataset
from categorylab.errors import InputError
from categorylab.reports import attrition
from categorylab.reports.phrases import counted
from categorylab.reports.sorting.factors import sort_quality
from categorylab.tasks.sorting.design import SortingDesign
from categorylab.tasks.sorting.encoding import decode_numbers
from categorylab_models.statistics.rand_index import adjusted_rand_index

QUESTIONS_PER_TRIAL = 2
# All that the analysis reads of an export, and so all that its hash covers.
ANALYSED_COLUMNS = [
    *["participant", "trial", "supervised", "coherence", "categories", "items_per_category"],
    *["items", "true_categories", "groups", "question", "order", "probe_item", "probe"],
    *["option_1", "option_2", "right_option", "response"],
]


@dataclass(frozen=True)
class Sample:
    kind: str
    # Everyone who started: participant, status, questions, complete, analysed, outcome
    people: pd.DataFrame
    # One row an answer of those analysed: ANALYSED_COLUMNS, `correct` and the factors.
    questions: pd.DataFrame
    # `questions` is one of these two.
    of_finishers: pd.DataFrame
    of_everyone: pd.DataFrame

    @property
    def sorts(self) -> pd.DataFrame:
        """One row for each trial that a participant sorted."""
        unsupervised = self.questions[self.questions["supervision"] == "unsupervised"]
        return unsupervised.drop_duplicates(["participant", "trial"])


def select_sample(design: SortingDesign, dataset: Dataset, *, include_incomplete: bool) -> Sample:
    kind = dataset.only_kind()
    people = dataset.participants.reindex(columns=["participant", "status"])
    people = people.sort_values("participant", ignore_index=True)
    answered = dataset.responses["participant"].value_counts()
    people["questions"] = answered.reindex(people["participant"], fill_value=0).to_numpy()
    people["complete"] = people["questions"] == QUESTIONS_PER_TRIAL * design.trial_count()
    outcome = attrition.outcomes(dataset, people, people["complete"])
    enough = people["questions"] > 0 if include_incomplete else people["complete"]
    people = people.assign(analysed=enough & (outcome != "excluded"), outcome=outcome)
    if not people["analysed"].any():
        raise InputError(_why_nobody(design, people))

    everyone = _with_factors(attrition.responses_that_count(dataset))
    finishers = people.loc[people["complete"], "participant"]
    complete = everyone[everyone["participant"].isin(finishers)].reset_index(drop=True)
    return Sample(kind, people, everyone if include_incomplete else complete, complete, everyone)


def _with_factors(responses: pd.DataFrame) -> pd.DataFrame:
    rows = responses[ANALYSED_COLUMNS]
    rows = rows.sort_values(["participant", "trial", "question"], ignore_index=True)
    supervised = rows["supervised"].astype(bool)
    # Computed afresh, since a spreadsheet may have rounded the file's own across a band's edge.
    sorts = rows.loc[~supervised, ["groups", "true_categories"]]
    # Both questions of a trial have the same sort.
    score = lru_cache(maxsize=1)(lambda *sort: adjusted_rand_index(*map(decode_numbers, sort)))
    scores = list(starmap(score, sorts.itertuples(index=False, name=None)))
    index = pd.Series(scores, sorts.index, float).reindex(rows.index)
    quality = index.map(sort_quality).mask(supervised)
    return rows.assign(
        correct=(rows["response"] == rows["right_option"]).astype(int),
        supervision=np.where(supervised, "supervised", "unsupervised"),
        adjusted_rand_index=index,
        sort_quality=quality,
        best_sorts=quality.replace({"middle": "lower", "lowest": "lower"}),
    )


def _why_nobody(design: SortingDesign, people: pd.DataFrame) -> str:
    reason = attrition.nobody_has(people["outcome"])
    if people.loc[people["outcome"] != "excluded", "questions"].any():
        return (
            f"{reason} finished the design's {counted(design.trial_count(), 'trial')}. Include "
            "incomplete participants (--include-incomplete) to analyse the answers they gave."
        )
    return f"{reason} answered a question."
