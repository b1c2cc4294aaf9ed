"""Shepard, Hovland and Jenkins's problems."""

from typing import Literal

from categorylab.tasks.choice import (
    Blocks,
    ChoiceTask,
    Trial,
    TrialsPerBlock,
    Variable,
    between,
    shape,
)

# The second category's members, as their values on three dimensions.
MEMBERS = {
    "I": ["100", "101", "110", "111"],
    "II": ["010", "011", "100", "101"],
    "IV": ["011", "101", "110", "111"],
    "VI": ["001", "010", "100", "111"],
}


class Shapes(ChoiceTask):
    """Eight shapes in two groups.

    After Shepard, Hovland and Jenkins (1961).
    """

    type: Literal["shapes"]
    problem: list[Literal["I", "II", "IV", "VI"]] = between(
        ["I", "II", "IV"], "How the shapes are split into groups."
    )
    blocks: Blocks = 6
    trials_per_block: TrialsPerBlock = 16

    features = (
        Variable("size", "How large the shape was.", ("small", "large")),
        Variable("shade", "How it was filled.", ("white", "black")),
        Variable("form", "Its outline.", ("circle", "square")),
    )

    def draw_trials(self, levels, random):
        # Which feature plays which dimension differs between participants.
        roles = random.sample(self.features, 3)
        while True:
            for code in random.sample([f"{number:03b}" for number in range(8)], 8):
                stimulus = {f.name: f.values[int(bit)] for f, bit in zip(roles, code, strict=True)}
                yield Trial(stimulus, label=int(code in MEMBERS[levels["problem"]]))

    def picture(self, stimulus):
        r = 40 if stimulus["size"] == "large" else 18
        paint = {"fill": stimulus["shade"], "stroke": "black"}
        if stimulus["form"] == "circle":
            return [shape("circle", cx=50, cy=50, r=r, **paint)]
        return [shape("rect", x=50 - r, y=50 - r, width=2 * r, height=2 * r, **paint)]
