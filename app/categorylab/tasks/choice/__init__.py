"""A base for tasks whose trials are one choice each. docs/extending.md shows how to use it."""

from categorylab.tasks.blocks import BlankMs, Blocks, FeedbackMs, TrialsPerBlock
from categorylab.tasks.choice.drawing import Shape, shape, words
from categorylab.tasks.choice.parts import (
    Choice,
    Choices,
    Seen,
    Trial,
    Variable,
    between,
    model,
)
from categorylab.tasks.choice.task import ChoiceTask

__all__ = [
    "BlankMs",
    "Blocks",
    "Choice",
    "ChoiceTask",
    "Choices",
    "FeedbackMs",
    "Seen",
    "Shape",
    "Trial",
    "TrialsPerBlock",
    "Variable",
    "between",
    "model",
    "shape",
    "words",
]
