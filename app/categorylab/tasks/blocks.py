"""What tasks have in common whose trials are one choice each, and come in blocks.

`static/participant/trials.js` is the browser's half.
"""

from collections.abc import Iterable, Iterator
from functools import cache
from random import Random
from typing import Annotated, Any, Protocol

from pydantic import Field, create_model

from categorylab.datasets.columns import Column
from categorylab.tasks.conduct import TimedStep
from categorylab.tasks.interface import Headline, StepName
from categorylab.validation import Input, Json, Milliseconds, Pixels, StrictModel, distinct, hints

TYPICAL_RESPONSE_MS = 2000
_MS = hints(unit="ms")

Blocks = Annotated[
    int,
    Field(
        ge=1, le=20, description="A rest follows each.", json_schema_extra=hints(heading="Trials")
    ),
]
TrialsPerBlock = Annotated[int, Field(ge=1, le=100, title="Trials in a block")]
BlankMs = Annotated[
    int, Field(ge=0, le=60_000, title="Blank before a trial", json_schema_extra=_MS)
]
FeedbackMs = Annotated[int, Field(ge=1, le=60_000, title="Feedback lasts", json_schema_extra=_MS)]
ButtonName = Annotated[str, Field(min_length=1, max_length=20)]
Key = Annotated[
    str, Field(pattern=r"^\S$", json_schema_extra=hints(allowed="one letter, digit or symbol"))
]

HEADLINE = Headline(
    "Learning curves and models",
    "learning-curves-models.svg",
    "Accuracy by block in each condition, with the models' curves laid over it",
)

PLACE_COLUMNS = (
    Column("block", "Block, from 1."),
    Column("trial", "Trial, from 1, counted across blocks.", key=True),
)
SCORE_COLUMNS = (
    Column("correct", "1 if response equals label, 0 if not."),
    Column("rt_ms", "From the stimulus's first frame to the press. Empty if reshown."),
)


def display_columns(stimulus: str) -> tuple[Column, ...]:
    """`stimulus` is what the codebook calls one."""
    return (
        Column(
            "input",
            "How the response was given: keyboard, mouse, touch, pen, assistive or simulated.",
        ),
        Column("reshown", "1 if the stimulus was, or may have been, on screen before a reload."),
        Column("stimulus_px", f"Side of the square that held the {stimulus}, in CSS pixels."),
        Column("blank_intended_ms", "Blank before the stimulus, as designed."),
        Column("blank_ms", "Blank before the stimulus, as measured."),
        Column("stimulus_ms", "From the stimulus's first frame to the feedback's."),
        Column("feedback_delay_ms", "From the press to the feedback's first frame."),
        Column("feedback_intended_ms", "Duration of the feedback, as designed."),
        Column(
            "feedback_ms", "Duration of the feedback, as measured. Empty on a dropout's last trial."
        ),
        Column("feedback_replayed", "1 if a reload came between the press and the feedback's end."),
    )


class Blocked(Protocol):
    @property
    def blocks(self) -> int: ...
    @property
    def trials_per_block(self) -> int: ...
    @property
    def blank_ms(self) -> int: ...
    @property
    def feedback_ms(self) -> int: ...


class Response(StrictModel):
    choice: int
    rt_ms: Milliseconds
    input: Input
    blank_ms: Milliseconds | None = None
    stimulus_px: Pixels | None = None


@cache
def response_among(choices: int) -> type[Response]:
    return create_model("Response", __base__=Response, choice=(int, Field(ge=0, le=choices - 1)))


class FeedbackTiming(StrictModel):
    stimulus_ms: Milliseconds | None
    feedback_delay_ms: Milliseconds | None
    feedback_ms: Milliseconds
    feedback_replayed: bool


def told_apart(categories: list[Any]) -> list[Any]:
    distinct([category.name.lower() for category in categories], "category names")
    distinct([category.key.lower() for category in categories], "category keys")
    return categories


def minutes(design: Blocked) -> float:
    trials = design.blocks * design.trials_per_block
    return trials * (design.blank_ms + TYPICAL_RESPONSE_MS + design.feedback_ms) / 60_000


def with_rests(design: Blocked, trials: Iterable[Json]) -> list[Json]:
    """A plan's steps. Even the last block has its rest, which brings back its feedback's timing."""
    steps: list[Json] = []
    for number, trial in enumerate(trials, 1):
        steps.append({"type": "trial", "trial": number} | trial)
        if number % design.trials_per_block == 0:
            steps.append({"type": "rest", "block": number // design.trials_per_block})
    return steps


def block_of(design: Blocked, step: Json) -> int:
    return int(step["trial"] - 1) // design.trials_per_block + 1


def name_of(design: Blocked, step: Json, before: Json) -> StepName:
    if step["type"] == "rest":
        block = block_of(design, before)
        return StepName(f"Block {block}", f"Rest after block {block}")
    return StepName(f"Block {block_of(design, step)}", f"Trial {step['trial']}", step["trial"])


def trial_row(design: Blocked, step: Json, response: Response, reshown: bool) -> Json:
    """What every such task stores of a trial."""
    return {
        "block": block_of(design, step),
        "trial": step["trial"],
        "label": step["label"],
        "response": response.choice,
        "correct": response.choice == step["label"],
        "rt_ms": None if reshown else response.rt_ms,
        "input": response.input,
        "reshown": reshown,
        "stimulus_px": response.stimulus_px,
        "blank_intended_ms": design.blank_ms,
        "blank_ms": response.blank_ms,
        "feedback_intended_ms": design.feedback_ms,
    }


def simulated_response(choice: int, random: Random) -> Json:
    # The models say nothing about time. It varies about a typical median, so that points do too.
    rt_ms = round(TYPICAL_RESPONSE_MS * random.lognormvariate(0, 0.5))
    return {"choice": choice, "rt_ms": rt_ms, "input": "simulated"}


def timed_steps(design: Blocked, trials: Iterable[Any]) -> Iterator[TimedStep]:
    feedback_ms = delay_ms = 0.0
    for trial in trials:
        own_delay_ms = trial.feedback_delay_ms or 0
        yield TimedStep(
            trial.step,
            trial.received_at,
            trial.rt_ms,
            lead_ms=feedback_ms + (trial.blank_ms or design.blank_ms),
            network_ms=delay_ms + own_delay_ms,
            choice=trial.response,
            correct=trial.correct,
            input=trial.input,
        )
        feedback_ms = trial.feedback_ms or trial.feedback_intended_ms or 0
        delay_ms = own_delay_ms
