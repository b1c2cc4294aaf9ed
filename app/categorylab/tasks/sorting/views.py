"""What the browser is sent for each step.

Items go as characters, never as values, and nothing but a supervised trial's boxes follows the
categories. The tally holds the current trial's `layout` and its number of `right` answers.
"""

from collections.abc import Sequence
from functools import partial

from categorylab.tasks.interface import StepName
from categorylab.tasks.sorting import board
from categorylab.validation import Json
from categorylab_models.stimuli.sorting import VALUES

_PRACTICE_ITEMS = 4


def trial_of(step: Json, setup: Json) -> Json:
    return dict(setup["trials"][step["trial"] - 1])


def starting_layout(trial: Json) -> board.Layout:
    if trial["condition"]["supervised"]:
        return board.in_boxes(trial["categories"])
    return board.in_rows(len(trial["items"]))


def as_characters(item: Sequence[int], characters: Sequence[int]) -> list[int]:
    return [characters[feature * VALUES + value] for feature, value in enumerate(item)]


def name_of(step: Json) -> StepName:
    if step["type"] == "practice":
        return StepName("Practice", "Practice")
    stage = f"Round {step['trial']}"
    part = f"question {step['question']}" if step["type"] == "choice" else step["type"]
    return StepName(stage, f"{stage}: {part}", step["trial"])


def show(step: Json, setup: Json, tally: Json) -> Json:
    if step["type"] == "practice":
        # Blank items, so that the practice cannot suggest what to sort by.
        layout = board.in_rows(_PRACTICE_ITEMS)
        return {"items": [[]] * _PRACTICE_ITEMS, "layout": layout.model_dump()}
    if step["type"] == "score":
        return {"trial": step["trial"], "right": tally["right"]}

    trial = trial_of(step, setup)
    characters = partial(as_characters, characters=trial["characters"])
    shown = {"trial": step["trial"], "items": [characters(item) for item in trial["items"]]}
    if step["type"] == "sort":
        supervised = trial["condition"]["supervised"]
        return shown | {"supervised": supervised, "layout": starting_layout(trial).model_dump()}
    question = trial["questions"][step["question"] - 1]
    return shown | {
        "layout": tally["layout"],
        "question": step["question"],
        "probe": characters(question["probe"]),
        "options": [characters(option) for option in question["options"]],
    }
