"""Joins the classification task's parts to the task interface."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from random import Random
from typing import TYPE_CHECKING, ClassVar

from categorylab.datasets.columns import Column
from categorylab.errors import InputError
from categorylab.reports.options import AnalysisOptions, Progress
from categorylab.reports.planning_options import PowerOptions, RecoveryOptions
from categorylab.studies.questions import Check
from categorylab.tasks import blocks
from categorylab.tasks.classification import claims, columns, plan, review, specimen, steps, wording
from categorylab.tasks.classification.design import ClassificationDesign, Structure
from categorylab.tasks.conduct import RowsIn, TimedStep
from categorylab.tasks.interface import Bot, DataFile, Headline, Outcome, StepName, Task, TaskPlan
from categorylab.tasks.prospect import Prospect
from categorylab.tasks.review import Review, RowsOf
from categorylab.validation import Json

if TYPE_CHECKING:
    import pandas as pd

    from categorylab.datasets.dataset import Dataset
    from categorylab.datasets.given_file import GivenFile
    from categorylab.datasets.reading import Reading

_TIMER_LEVELS = {"on": [1], "off": [0], "crossed": [0, 1]}
_RECOVERY_PARTICIPANTS = 1800


class ClassificationTask(ClassificationDesign, Task):
    factors: ClassVar[Sequence[Column]] = columns.FACTORS
    default_model: ClassVar[str] = "limited"
    cell_heading: ClassVar[str] = "Structure / legs / timer"
    headline: ClassVar[Headline] = blocks.HEADLINE
    screens: ClassVar[Mapping[str, str]] = specimen.SCREENS
    text_groups: ClassVar[dict[str, list[str]]] = {"For screen readers": ["amoeba"]}
    predicted_from: ClassVar[set[str]] = {"structures", "dimensions", "blocks", "trials_per_block"}

    def cells(self) -> dict[str, Json]:
        return {
            f"{structure.name}/{dimensions}/{'timer' if timer else 'no-timer'}": {
                "structure": structure.name,
                "dimensions": dimensions,
                "timer": timer,
            }
            for structure in self.structures
            for dimensions in self.dimensions
            for timer in _TIMER_LEVELS[self.timer]
        }

    def trial_count(self) -> int:
        return self.trials

    def minutes(self) -> float:
        return blocks.minutes(self)

    def default_texts(self) -> dict[str, str]:
        return wording.default_texts(self)

    def default_comprehension(self) -> list[Check]:
        return wording.default_comprehension(self)

    def text_values(self) -> dict[str, object]:
        return wording.text_values(self)

    def worded_differently(self) -> Sequence[Task]:
        return [
            self.model_copy(
                update={
                    "structures": [Structure(name="any", predictiveness=[best])],
                    "dimensions": dimensions,
                }
            )
            for best, dimensions in ((0.9, [4]), (1.0, [4, 16]))
        ]

    def contradiction(self, instructions: str, checks: list[Check]) -> str | None:
        return wording.contradiction(self, instructions, checks)

    def browser_settings(self) -> Json:
        shared = {"categories", "blocks", "blank_ms", "feedback_ms", "timer_ms"}
        # The least that leaves the amoeba 440 px, below which some legs are hard to tell apart.
        screen = {"minimum_width": 720, "minimum_height": 520}
        return self.model_dump(include=shared) | screen | {"trials": self.trials}

    def plan(self, cell: str, random: Random) -> TaskPlan:
        return plan.draw_plan(self, self.cells()[cell], random)

    def step_name(self, step: Json, before: Json) -> StepName:
        return blocks.name_of(self, step, before)

    def specimen_conditions(self) -> list[str]:
        return [f"{name}, {legs} leg{'s' * (legs > 1)}" for name, legs in self.conditions()]

    def specimen(self, condition: int, screen: str, random: Random) -> Json:
        return specimen.specimen(self, condition, screen, random)

    def instructions(self, setup: Json, texts: Mapping[str, str]) -> tuple[str, Json]:
        timer = texts["instructions_timer"] if setup["timer"] else ""
        example = {"legs": plan.legs_by_position(setup, setup["example"])}
        return f"{texts['instructions']}\n\n{timer}", example

    def show(self, step: Json, setup: Json, tally: Json, reshown: bool) -> Json:
        return steps.show(self, step, setup, tally, reshown)

    def score(self, step: Json, setup: Json, tally: Json, reshown: bool, response: Json) -> Outcome:
        return steps.score(self, step, setup, tally, reshown, response)

    def feedback_timing(self, measured: Json) -> dict[str, Json]:
        return {steps.TABLE: blocks.FeedbackTiming.model_validate(measured).model_dump()}

    def timed_steps(self, rows_in: RowsIn) -> Iterable[TimedStep]:
        return blocks.timed_steps(self, rows_in(steps.TABLE))

    def review(self, rows_of: RowsOf) -> Review:
        return review.review(self, rows_of)

    def prospects(self, progress: Progress) -> list[Prospect]:
        from categorylab.tasks.classification.prospects import prospects

        return prospects(
            self, self.cells(), blocks.TYPICAL_RESPONSE_MS, partial(steps.points_for, self)
        )

    def data_files(self) -> dict[str, DataFile]:
        return columns.data_files(self)

    def models(self) -> dict[str, str]:
        from categorylab_models.learners import MODELS

        return {model: model.capitalize() for model in MODELS}

    def describe_model(self, model: str) -> str:
        from categorylab_models.learners import describe

        return describe(model)

    def bot(self, model: str, seed: int) -> Bot:
        from categorylab.tasks.classification.bot import ClassificationBot

        return ClassificationBot(model, seed)

    def simulate(self, runs: int | None, seed: int, progress: Progress) -> pd.DataFrame:
        from categorylab_models import simulate_conditions

        return simulate_conditions(
            self.conditions(),
            runs=runs or AnalysisOptions.runs,
            seed=seed,
            blocks=self.blocks,
            trials_per_block=self.trials_per_block,
            progress=lambda share: progress(share, "Simulating learners"),
        )

    def predicted_figure(self, progress: Progress) -> bytes:
        from categorylab.reports.classification.predicted import predicted_figure

        return predicted_figure(self, progress)

    def read(self, file: GivenFile) -> Reading:
        from categorylab.tasks.classification.reading import read_file

        return read_file(file, self)

    def report(
        self, dataset: Dataset, options: AnalysisOptions, progress: Progress
    ) -> dict[str, bytes]:
        from categorylab.reports.classification import build_report

        return build_report(self, dataset, options, progress)

    def recovery(
        self, source: str, options: RecoveryOptions, progress: Progress
    ) -> dict[str, bytes]:
        from categorylab.reports.recovery import recovery_files
        from categorylab_models.planning import recover

        found = recover(
            self.conditions(),
            blocks=self.blocks,
            trials_per_block=self.trials_per_block,
            lapse=options.lapse,
            participants=options.participants or _RECOVERY_PARTICIPANTS,
            seed=options.seed,
            progress=lambda share: progress(share, "Fitting simulated participants"),
        )
        return recovery_files(source, options, self.models(), found.confusion, found.lapses)

    def comparisons(self) -> dict[str, str]:
        return claims.testable_claims(self)

    def power(
        self,
        source: str,
        minutes: float,
        options: PowerOptions,
        pilot: tuple[Task, Dataset] | None,
        progress: Progress,
    ) -> dict[str, bytes]:
        from categorylab.reports.classification.power import power_report

        if pilot is None:
            return power_report(self, source, minutes, options, None, progress)
        design, dataset = pilot
        if not isinstance(design, ClassificationDesign):
            raise InputError(f"The pilot, {dataset.source}, is not a classification study.")
        return power_report(self, source, minutes, options, (design, dataset), progress)
