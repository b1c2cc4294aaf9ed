"""A simulated participant in the sorting task."""

import numpy as np

from categorylab_models.arguments import checked_number, checked_seed
from categorylab_models.hbm.effort import QUICK
from categorylab_models.hbm.observed import ObservedTrial
from categorylab_models.hbm.priors import priors_for
from categorylab_models.hbm.problem import Items, Labels, Probe, checked_items, numbered_groups
from categorylab_models.hbm.response import response_probability
from categorylab_models.hbm.rivals import (
    FIXED_PRIORS,
    PREDICTORS,
    checked_model,
    draw_seed,
    one_half,
    problem_seen_by,
    trust_in_features,
)
from categorylab_models.hbm.structure import draw_grouping
from categorylab_models.stimuli.sorting import SortingTrial

_MOST_RANDOM_GROUPS = 4


class SimulatedSorter:
    """Sorts and answers as one of the sorting models would. Give each thread its own."""

    def __init__(self, model: str, seed: int, lapse: float = 0.0) -> None:
        self.model = checked_model(model)
        self.lapse = checked_number("lapse", lapse, 0, 1)
        self._random = np.random.default_rng(checked_seed(seed))

    def sort(self, items: Items) -> tuple[int, ...]:
        """Each item's group, numbered from 0."""
        table = checked_items("items", items)
        if self.model == "random":
            labels = self._random.integers(_MOST_RANDOM_GROUPS, size=len(table))
        elif self.model == "shortcut":
            labels = table[:, trust_in_features(table).argmax()]
        else:
            priors = FIXED_PRIORS if self.model == "fixed" else priors_for()
            labels = draw_grouping(table, priors, draw_seed(self._random))
        return tuple(numbered_groups(labels).tolist())

    def choose(
        self, items: Items, given: Labels | None, sort: Labels | None, probe: Probe, options: Items
    ) -> int:
        """The option chosen, 0 or 1. `probe` is the index of an item, or a new item's values."""
        problem = problem_seen_by(self.model, items, given, sort, probe, options)
        if self.model == "half":
            return self.respond(one_half(problem, self._random).log_odds)
        return self.respond(
            PREDICTORS[self.model](problem, draw_seed(self._random), QUICK).log_odds
        )

    def respond(self, log_odds: float) -> int:
        """The option chosen, given the model's log odds of option 0."""
        return int(self._random.random() >= response_probability(log_odds, self.lapse))

    def observe(self, trial: SortingTrial, supervised: bool) -> ObservedTrial:
        """The trial with its categories given, or else sorted by this participant."""
        if supervised:
            return ObservedTrial(trial.items, trial.categories, None, trial.questions)
        return ObservedTrial(trial.items, None, self.sort(trial.items), trial.questions)
