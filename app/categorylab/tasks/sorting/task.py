"""Joins the sorting task's parts to the task interface."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from random import Random
from statistics import fmean
from typing import TYPE_CHECKING, ClassVar, Self

from categorylab.reports.options import AnalysisOptions, Progress
from categorylab.reports.planning_options import RecoveryOptions
from categorylab.studies.questions import Check
from categorylab.tasks.conduct import RowsIn, TimedStep
from categorylab.tasks.interface import Bot, DataFile, Headline, Outcome, StepName, Task, TaskPlan
from categorylab.tasks.prospect import Prospect
from categorylab.tasks.review import Review, RowsOf
from categorylab.tasks.sorting import (
    board,
    columns,
    payloads,
    plan,
    review,
    scoring,
    views,
    wording,
)
from categorylab.tasks.sorting.design import Shape, SortingDesign
from categorylab.tasks.sorting.model_names import MODEL_NAMES
from categorylab.validation import Json

if TYPE_CHECKING:
    import pandas as pd

    from categorylab.datasets.dataset import Dataset
    from categorylab.datasets.given_file import GivenFile
    from categorylab.datasets.reading import Reading

# Set so that the paper's design comes to the hour that it took.
_SECONDS_PER_ITEM = {True: 3, False: 10}
_SECONDS_FOR_QUESTIONS = 28
_PRACTICE_MINUTES = 2
_DATA_SETS_PER_CONDITION = 50


class SortingTask(SortingDesign, Task):
    default_model: ClassVar[str] = "hbm"
    headline: ClassVar[Headline] = Headline(
        "Generalization and models",
        "overview.svg",
        "Accuracy with and without given categories, for people and for the model",
    )
    screens: ClassVar[Mapping[str, str]] = {"sort": "The items", "choice": "A question"}
    text_groups: ClassVar[dict[str, list[str]]] = {
        "The practice": list(wording.PRACTICE),
        "The sorting controls": list(wording.CONTROLS),
        "For screen readers": list(wording.LABELS),
    }
    predicted_from: ClassVar[set[str]] = {"supervision", "coherence", "shapes"}

    def minutes(self) -> float:
        sorting = fmean(
            each.categories * each.items_per_category * _SECONDS_PER_ITEM[each.supervised]
            for each in self.conditions()
        )
        trials = self.trial_count() * (sorting + _SECONDS_FOR_QUESTIONS) / 60
        return trials + self.practice * _PRACTICE_MINUTES

    def default_texts(self) -> dict[str, str]:
        return wording.default_texts(self)

    def default_comprehension(self) -> list[Check]:
        return wording.default_comprehension()

    def worded_differently(self) -> Sequence[Task]:
        kinds = wording.HOW_GROUPS_ARISE
        return [self.model_copy(update={"supervision": list(levels)}) for levels in kinds]

    def contradiction(self, instructions: str, checks: list[Check]) -> str | None:
        return wording.contradiction(self, instructions)

    def browser_settings(self) -> Json:
        return {
            # The least that leaves a character about 15 px high.
            "minimum_width": 960,
            "minimum_height": 540,
            "trials": self.trial_count(),
            "blank_ms": self.blank_ms,
            "board": {"width": board.WIDTH, "height": board.HEIGHT},
            "item_side": board.ITEM_SIDE,
            "most_boxes": board.MOST_BOXES,
            "most_changes": payloads.MOST_CHANGES,
        }

    def plan(self, cell: str, random: Random) -> TaskPlan:
        return plan.draw_plan(self, random)

    def step_name(self, step: Json, before: Json) -> StepName:
        return views.name_of(step)

    def preview_conditions(self) -> dict[str, str]:
        return {
            str(index): f"{'Supervised' if supervised else 'Unsupervised'}, "
            f"coherence {coherence:g}, {categories} categories of {size}"
            for index, (supervised, coherence, categories, size) in enumerate(self.conditions())
        }

    def for_preview(self, condition: str) -> tuple[Self, str]:
        supervised, coherence, categories, size = self.conditions()[int(condition)]
        every_round = {
            "supervision": ["supervised" if supervised else "unsupervised"],
            "coherence": [coherence],
            "shapes": [Shape(categories=categories, items_per_category=size)],
            "trials": self.trial_count(),
        }
        return self.model_copy(update=every_round), next(iter(self.cells()))

    def specimen(self, condition: int, screen: str, random: Random) -> Json:
        narrowed, cell = self.for_preview(str(condition))
        setup, steps = narrowed.model_copy(update={"trials": 1}).plan(cell, random)
        step = next(step for step in steps if step["type"] == screen)
        # Questions come after sorting, so they are shown beside a perfect sort.
        (trial,) = setup["trials"]
        layout = views.starting_layout(trial | {"condition": {"supervised": True}})
        return {"type": screen} | views.show(step, setup, {"layout": layout.model_dump()})

    def instructions(self, setup: Json, texts: Mapping[str, str]) -> tuple[str, Json]:
        return texts["instructions"], {"characters": setup["example"]}

    def show(self, step: Json, setup: Json, tally: Json, reshown: bool) -> Json:
        return views.show(step, setup, tally)

    def score(self, step: Json, setup: Json, tally: Json, reshown: bool, response: Json) -> Outcome:
        return scoring.score(step, setup, tally, reshown, response)

    def checked_draft(self, step: Json, setup: Json, draft: Json) -> Json | None:
        return scoring.checked_draft(step, setup, draft)

    def timed_steps(self, rows_in: RowsIn) -> Iterable[TimedStep]:
        for sort in rows_in("sorting_sorts"):
            yield TimedStep(sort.step, sort.received_at, sort.sort_ms)
        for answer in rows_in("sorting_questions"):
            yield TimedStep(
                answer.step,
                answer.received_at,
                answer.rt_ms,
                lead_ms=self.blank_ms,
                choice=answer.response,
                correct=answer.correct,
                input=answer.input,
            )

    def review(self, rows_of: RowsOf) -> Review:
        return review.review(self, rows_of)

    def prospects(self, progress: Progress) -> list[Prospect]:
        from categorylab.tasks.sorting.prospects import prospects

        return prospects(self, next(iter(self.cells())), progress)

    def data_files(self) -> dict[str, DataFile]:
        return {
            "trials.csv": DataFile(
                "sorting_questions", columns.QUESTIONS, per_trial="sorting_sorts"
            ),
            "sorts.csv": DataFile("sorting_sorts", columns.SORTS),
            "layouts.csv": DataFile("sorting_layouts", columns.LAYOUTS),
            "moves.csv": DataFile("sorting_moves", columns.MOVES),
        }

    def models(self) -> dict[str, str]:
        return {model: name.label for model, name in MODEL_NAMES.items()}

    def describe_model(self, model: str) -> str:
        return MODEL_NAMES[model].description

    def stand_in(self, seed: int) -> Bot:
        from categorylab.tasks.sorting.bot import Guesser

        return Guesser(seed)

    def bot(self, model: str, seed: int) -> Bot:
        from categorylab.tasks.sorting.bot import SortingBot

        return SortingBot(model, seed)

    def simulate(self, runs: int | None, seed: int, progress: Progress) -> pd.DataFrame:
        from categorylab.tasks.sorting.simulation import simulate

        return simulate(self, runs or _DATA_SETS_PER_CONDITION, seed, progress)

    def predicted_figure(self, progress: Progress) -> bytes:
        from categorylab.reports.sorting.predicted import predicted_figure

        return predicted_figure(self, progress)

    def read(self, file: GivenFile) -> Reading:
        from categorylab.tasks.sorting.reading import read_file

        return read_file(file, self)

    def report(
        self, dataset: Dataset, options: AnalysisOptions, progress: Progress
    ) -> dict[str, bytes]:
        from categorylab.reports.sorting import build_report

        return build_report(self, dataset, options, progress)

    def recovery(
        self, source: str, options: RecoveryOptions, progress: Progress
    ) -> dict[str, bytes]:
        from categorylab.reports.recovery import recovery_files
        from categorylab.tasks.sorting.simulation import confusion

        return recovery_files(source, options, self.models(), confusion(self, options, progress))
