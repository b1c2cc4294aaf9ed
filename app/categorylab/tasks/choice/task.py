"""Joins a choice task's declarations to the task interface."""

from __future__ import annotations

import inspect
from collections.abc import Iterable, Mapping
from random import Random
from typing import TYPE_CHECKING, ClassVar

from categorylab.errors import InputError
from categorylab.reports.options import AnalysisOptions, Progress
from categorylab.reports.planning_options import RecoveryOptions
from categorylab.tasks import blocks
from categorylab.tasks.choice import steps, wording
from categorylab.tasks.choice.columns import TABLE, trials_file
from categorylab.tasks.choice.design import RANDOM, ChoiceDesign
from categorylab.tasks.conduct import RowsIn, TimedStep
from categorylab.tasks.interface import Bot, DataFile, Headline, Outcome, StepName, TaskPlan
from categorylab.tasks.prospect import Prospect
from categorylab.tasks.review import Review, RowsOf, by_block
from categorylab.validation import Json

if TYPE_CHECKING:
    import pandas as pd

    from categorylab.datasets.dataset import Dataset
    from categorylab.datasets.given_file import GivenFile
    from categorylab.datasets.reading import Reading

_RUNS = 1000


class ChoiceTask(ChoiceDesign):
    """A subclass gives its `type`, its settings, and what `ChoiceDesign` asks for."""

    headline: ClassVar[Headline] = blocks.HEADLINE
    screens: ClassVar[Mapping[str, str]] = {"trial": "A trial", "feedback": "Feedback"}
    text_groups: ClassVar[dict[str, list[str]]] = {"For screen readers": ["stimulus"]}

    @classmethod
    def __pydantic_init_subclass__(cls, **options: object) -> None:
        super().__pydantic_init_subclass__(**options)
        # A misspelt `debrief` would go unused, and reach the browser with the first page.
        if unknown := sorted(cls.wording.keys() - wording.NAMES):
            raise TypeError(f"{cls.__name__}: wording has {unknown[0]!r}, which is no text's name.")

    @property
    def front_end(self) -> str:
        return "choice-task"

    @property
    def default_model(self) -> str:
        return next(iter(self.models()))

    def minutes(self) -> float:
        return blocks.minutes(self)

    def default_texts(self) -> dict[str, str]:
        return wording.TEXTS | dict(self.wording)

    def text_values(self) -> dict[str, object]:
        return wording.text_values(self)

    def browser_settings(self) -> Json:
        shared = self.model_dump(include={"choices", "blocks", "blank_ms", "feedback_ms"})
        return shared | {"minimum_width": 720, "minimum_height": 520, "trials": self.trial_count()}

    def plan(self, cell: str, random: Random) -> TaskPlan:
        return steps.draw_plan(self, self.cells()[cell], random)

    def step_name(self, step: Json, before: Json) -> StepName:
        return blocks.name_of(self, step, before)

    def specimen(self, condition: int, screen: str, random: Random) -> Json:
        plan = self.plan(list(self.cells())[condition], random)
        step = next(each for each in plan.steps if each["type"] == "trial")
        answered = {"label": step["label"], "choice": 0} if screen == "feedback" else {}
        return {screen: steps.show(self, step) | answered}

    def instructions(self, setup: Json, texts: Mapping[str, str]) -> tuple[str, Json]:
        return texts["instructions"], {"picture": self.picture(setup["example"])}

    def show(self, step: Json, setup: Json, tally: Json, reshown: bool) -> Json:
        return steps.show(self, step)

    def told_to_bots(self, step: Json) -> Json:
        return {"features": self.features_of(step["stimulus"])} if step["type"] == "trial" else {}

    def score(self, step: Json, setup: Json, tally: Json, reshown: bool, response: Json) -> Outcome:
        return steps.score(self, step, reshown, response)

    def feedback_timing(self, measured: Json) -> dict[str, Json]:
        return {TABLE: blocks.FeedbackTiming.model_validate(measured).model_dump()}

    def timed_steps(self, rows_in: RowsIn) -> Iterable[TimedStep]:
        return blocks.timed_steps(self, rows_in(TABLE))

    def review(self, rows_of: RowsOf) -> Review:
        def with_picture(trial: Json) -> Json:
            # An imported file need not have had the extras.
            whole = trial["stimulus"].keys() >= {each.name for each in self.variables}
            return trial | {"picture": self.picture(trial["stimulus"]) if whole else None}

        return by_block(map(with_picture, rows_of(TABLE)), self.blocks, self.trial_count(), {})

    def data_files(self) -> dict[str, DataFile]:
        return {"trials.csv": trials_file(self.variables, self.cells())}

    def models(self) -> dict[str, str]:
        names = (*self.own_models, *self.learners(), RANDOM)
        return {name: name.replace("_", " ").capitalize() for name in names}

    def describe_model(self, model: str) -> str:
        from categorylab_models.learners import describe

        if model in self.own_models:
            return inspect.getdoc(getattr(self, model)) or ""
        return "Chooses at random." if model == RANDOM else describe(model)

    def bot(self, model: str, seed: int) -> Bot:
        from categorylab.tasks.choice.bot import ChoiceBot

        if model not in (known := self.models()):
            raise InputError(f"There is no model '{model}'. Choose from {', '.join(known)}.")
        return ChoiceBot(self, model, seed)

    def stand_in(self, seed: int) -> Bot:
        return self.bot(RANDOM, seed)

    def prospects(self, progress: Progress) -> list[Prospect]:
        from categorylab.tasks.choice.simulation import prospects

        return prospects(self, progress)

    def simulate(self, runs: int | None, seed: int, progress: Progress) -> pd.DataFrame:
        from categorylab.tasks.choice.simulation import simulate

        return simulate(self, runs or _RUNS, seed, progress).drop(columns="cell")

    def predicted_figure(self, progress: Progress) -> bytes:
        from categorylab.reports.choice.figures import predicted_figure

        return predicted_figure(self, progress)

    def read(self, file: GivenFile) -> Reading:
        from categorylab.tasks.choice.reading import read_file

        return read_file(file, self)

    def report(
        self, dataset: Dataset, options: AnalysisOptions, progress: Progress
    ) -> dict[str, bytes]:
        from categorylab.reports.choice.report import build_report

        return build_report(self, dataset, options, progress)

    def recovery(
        self, source: str, options: RecoveryOptions, progress: Progress
    ) -> dict[str, bytes]:
        from categorylab.reports.recovery import recovery_files
        from categorylab.tasks.choice.fitting import recover

        return recovery_files(source, options, self.models(), *recover(self, options, progress))
