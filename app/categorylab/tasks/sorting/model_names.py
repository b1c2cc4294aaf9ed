"""What each model is called, and how the report describes it."""

from typing import NamedTuple


class ModelName(NamedTuple):
    label: str
    description: str


MODEL_NAMES = {
    "hbm": ModelName(
        "HBM", "The hierarchical Bayesian model, which learns which positions matter."
    ),
    "fixed": ModelName("Fixed priors", "The HBM with λ and μ fixed at 1 instead of learned."),
    "own_sort": ModelName(
        "Own sort", "The HBM, taking the participant's sort for the true categories."
    ),
    "half": ModelName("Half the items", "The HBM with only a random half of the items in mind."),
    "shortcut": ModelName(
        "Shortcut", "Uses no categories: trusts the positions that show the fewest characters."
    ),
    "random": ModelName("Random", "Tosses a coin."),
}
