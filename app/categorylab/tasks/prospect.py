"""How well different kinds of participant would do, and so what a bonus would pay them."""

from math import comb
from typing import NamedTuple

FAST_GUESSER = "Fast guesser"


class Prospect(NamedTuple):
    """One kind of participant in one cell."""

    cell: str
    player: str
    # The chance of 0, 1, 2… right answers.
    chances: list[float]
    points_each: int = 0


def by_guessing(questions: int, options: int = 2) -> list[float]:
    return [
        comb(questions, right) * (options - 1) ** (questions - right) / options**questions
        for right in range(questions + 1)
    ]
