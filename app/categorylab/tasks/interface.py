"""What the rest of the product asks of a task."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from random import Random
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple, Self

from categorylab.datasets.columns import Column
from categorylab.errors import InputError
from categorylab.reports.options import AnalysisOptions, Progress
from categorylab.reports.planning_options import PowerOptions, RecoveryOptions
from categorylab.studies.questions import Check
from categorylab.tasks.conduct import RowsIn, TimedStep
from categorylab.tasks.prospect import Prospect
from categorylab.tasks.review import Review, RowsOf
from categorylab.validation import Json, StrictModel

if TYPE_CHECKING:
    import pandas as pd

    from categorylab.datasets.dataset import Dataset
    from categorylab.datasets.given_file import GivenFile
    from categorylab.datasets.reading import Reading


class TaskPlan(NamedTuple):
    # What holds for the whole session, and its steps, each with a `type`. Never sent as they are.
    setup: Json
    steps: list[Json]


class StepName(NamedTuple):
    """What researchers call a step. Those who leave are counted by stage."""

    stage: str
    name: str
    trial: int | None = None


class Outcome(NamedTuple):
    """What a response comes to. A step that is only read, such as a rest, has no rows."""

    tally: Json
    # By table of `store.tables`. Each row is given its `session_id`, `step` and `received_at`.
    rows: Mapping[str, Sequence[Json]] = {}
    ends_trial: bool = False
    feedback: Json | None = None


class DataFile(NamedTuple):
    """An exported file, with a row for each row of a table."""

    table: str
    columns: Sequence[Column]
    # A table with one row a trial, for the columns that `table` lacks.
    per_trial: str | None = None
    # Where `columns` are not stored as they are: what to read, and how to turn it into them.
    stored: Sequence[str] | None = None
    convert: Callable[[Sequence[Any]], Sequence[object]] = tuple
    # Exported only if it has rows.
    optional: bool = False
    # As UTF-8, for Excel, if it can hold more than ASCII.
    marked: bool = False


class Headline(NamedTuple):
    """The figure of the report that the dashboard shows."""

    heading: str
    file: str
    description: str


class Bot(ABC):
    """A simulated participant, who sees only what a browser sees."""

    @abstractmethod
    def respond(self, view: Json) -> Json: ...

    def learn(self, feedback: Json) -> None:  # noqa: B027
        """Only for a task whose outcomes have feedback."""


class Task(StrictModel):
    """A study file's `[task]` table, and all that follows from it.

    For trials that are one choice each, `tasks.choice.ChoiceTask` has nearly all of it. Web workers
    load every task, so methods that need the scientific libraries import them when called.
    """

    # Each task narrows it to a `Literal` of its own name.
    type: str

    # The columns that `cells` gives values for.
    factors: ClassVar[Sequence[Column]] = ()
    # What the parts of a cell's name are, in the Design tab's words.
    cell_heading: ClassVar[str] = "Cell"
    headline: ClassVar[Headline]
    # What the Design tab's preview can show, by name.
    screens: ClassVar[Mapping[str, str]]
    # The names of the short texts that have a group of their own in the Design tab.
    text_groups: ClassVar[dict[str, list[str]]] = {}
    # The fields on which the models' predictions depend, if not on all.
    predicted_from: ClassVar[set[str] | None] = None

    @property
    def front_end(self) -> str:
        """The NAME in its browser code and template.

        They are `static/participant/NAME.js` and `.css`, `static/dashboard/watch-NAME.js` and
        `design-specimen-NAME.js`, and `templates/dashboard/watch/NAME.html`.
        """
        return self.type

    @property
    @abstractmethod
    def default_model(self) -> str:
        """What bots play unless told otherwise."""

    def cells(self) -> dict[str, Json]:
        """The factor levels of each between-participants cell, by the cell's name."""
        return {"everyone": {}}

    @abstractmethod
    def trial_count(self) -> int: ...

    @abstractmethod
    def minutes(self) -> float:
        """Roughly how long its steps take."""

    @abstractmethod
    def default_texts(self) -> dict[str, str]: ...

    def default_comprehension(self) -> list[Check]:
        return []

    def text_values(self) -> dict[str, object]:
        """What `{placeholders}` in texts stand for."""
        return {"trials": self.trial_count()}

    def worded_differently(self) -> Sequence[Task]:
        """Designs that between them have every standard text and check that settings can give."""
        return []

    def contradiction(self, instructions: str, checks: list[Check]) -> str | None:
        """A warning, if reworded texts seem to keep a standard claim that is no longer true."""
        return None

    @abstractmethod
    def browser_settings(self) -> Json:
        """What the page needs, the same in every cell, with `minimum_width` and `_height`."""

    @abstractmethod
    def plan(self, cell: str, random: Random) -> TaskPlan: ...

    @abstractmethod
    def step_name(self, step: Json, before: Json) -> StepName:
        """`before` is the step that comes before it."""

    def preview_conditions(self) -> dict[str, str]:
        """What each condition that can be previewed is called, by name."""
        return {cell: cell.replace("/", " / ") for cell in self.cells()}

    def for_preview(self, condition: str) -> tuple[Self, str]:
        """A design and a cell whose plans show that condition, and have the usual steps."""
        return self, condition

    def specimen_conditions(self) -> list[str]:
        """A label for each condition that looks different in the Design tab."""
        return list(self.preview_conditions().values())

    @abstractmethod
    def specimen(self, condition: int, screen: str, random: Random) -> Json:
        """One of `screens`, in one of `specimen_conditions`."""

    @abstractmethod
    def instructions(self, setup: Json, texts: Mapping[str, str]) -> tuple[str, Json]:
        """Markdown, and an example to draw beside it."""

    @abstractmethod
    def show(self, step: Json, setup: Json, tally: Json, reshown: bool) -> Json:
        """All that the browser may know of a step before responding to it."""

    def told_to_bots(self, step: Json) -> Json:
        """What a simulated participant is sent besides, in place of looking at a picture."""
        return {}

    @abstractmethod
    def score(self, step: Json, setup: Json, tally: Json, reshown: bool, response: Json) -> Outcome:
        """Raises pydantic's ValidationError for a malformed response."""

    def checked_draft(self, step: Json, setup: Json, draft: Json) -> Json | None:
        """An unfinished response, fit to keep. None for a step that has no drafts."""
        return None

    def feedback_timing(self, measured: Json) -> dict[str, Json]:
        """By table, the columns to add to a step's rows once its feedback has ended."""
        return {}

    @abstractmethod
    def timed_steps(self, rows_in: RowsIn) -> Iterable[TimedStep]:
        """One session's, in any order, for flags and exclusion rules."""

    @abstractmethod
    def review(self, rows_of: RowsOf) -> Review:
        """For the dashboard's page on one participant."""

    @abstractmethod
    def prospects(self, progress: Progress) -> list[Prospect]:
        """How each model, and someone who only guesses fast, would score in each cell."""

    @abstractmethod
    def data_files(self) -> dict[str, DataFile]:
        """By name, starting with `trials.csv`, which is all that an analysis is given."""

    @abstractmethod
    def models(self) -> dict[str, str]:
        """What each model that a bot can play is called, by name."""

    @abstractmethod
    def describe_model(self, model: str) -> str:
        """In a sentence, for someone who chooses among them."""

    @abstractmethod
    def bot(self, model: str, seed: int) -> Bot: ...

    def stand_in(self, seed: int) -> Bot:
        """Answers the steps that a preview skips, so it must be fit for a web worker."""
        return self.bot(self.default_model, seed)

    @abstractmethod
    def simulate(self, runs: int | None, seed: int, progress: Progress) -> pd.DataFrame:
        """With the task's own number of runs if none is given."""

    @abstractmethod
    def predicted_figure(self, progress: Progress) -> bytes:
        """SVG, quick enough to follow the Design tab's form."""

    @abstractmethod
    def read(self, file: GivenFile) -> Reading: ...

    @abstractmethod
    def report(
        self, dataset: Dataset, options: AnalysisOptions, progress: Progress
    ) -> dict[str, bytes]:
        """Files by name, with `report.html` and the `headline` figure."""

    @abstractmethod
    def recovery(
        self, source: str, options: RecoveryOptions, progress: Progress
    ) -> dict[str, bytes]:
        """Files by name, with `report.html` and `recovery.svg`."""

    def comparisons(self) -> dict[str, str]:
        """What each comparison that `power` takes is evidence for, by name."""
        return {}

    def power(
        self,
        source: str,
        minutes: float,
        options: PowerOptions,
        pilot: tuple[Task, Dataset] | None,
        progress: Progress,
    ) -> dict[str, bytes]:
        """Files by name, with `report.html` and `power.svg`."""
        raise InputError("This design's task has no power analysis.")
