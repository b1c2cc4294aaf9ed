"""Three categories along one continuous feature."""

from math import exp
from typing import ClassVar, Literal

from pydantic import Field

from categorylab.tasks.choice import (
    Choice,
    Choices,
    ChoiceTask,
    Trial,
    Variable,
    between,
    model,
    shape,
    words,
)

LINES = [Choice(name="dax", key="F"), Choice(name="wug", key="G"), Choice(name="fep", key="H")]


class Lines(ChoiceTask):
    """Lines of three kinds.

    They differ in length, and the last block gives no feedback.
    """

    type: Literal["lines"]
    spread: list[float] = between([4.0, 9.0], "Standard deviation of length within a kind.")
    sensitivity: float = Field(0.3, gt=0, le=5, description="Of the exemplar model.")
    choices: Choices = LINES

    features = (Variable("length", "Of the line, where the picture is 100 wide.", float),)
    extras = (Variable("height", "Where the line lay, from the top.", int),)
    wording: ClassVar = {
        "instructions": "Learn which of {trials} lines is which kind, by these keys: {keys}. "
        "In the last block you will not be told the answers."
    }

    def draw_trials(self, levels, random):
        kinds, taught = len(self.choices), (self.blocks - 1) * self.trials_per_block
        for number in range(self.trial_count()):
            label = random.randrange(kinds)
            length = random.gauss(100 * (label + 1) / (kinds + 1), levels["spread"])
            stimulus = {"length": min(max(length, 2), 98), "height": random.randint(30, 70)}
            yield Trial(stimulus, label, feedback=number < taught)

    def picture(self, stimulus):
        half, y = stimulus["length"] / 2, stimulus["height"]
        line = shape("line", x1=50 - half, x2=50 + half, y1=y, y2=y, stroke="navy", stroke_width=2)
        return [line, words("?", y=y - 10)]

    @model
    def exemplar(self, seen, features):
        """Sums a line's similarity to the earlier lines of each kind."""
        weights = [0.001] * len(self.choices)
        for earlier, label in seen:
            if label is not None:
                distance = abs(earlier["length"] - features["length"])
                weights[label] += exp(-self.sensitivity * distance)
        return weights
