"""The HBM and its rivals, each as a prediction for a question with two options."""

from collections.abc import Callable
from math import nan
from typing import NamedTuple

import numpy as np

from categorylab_models.hbm.answers import solve
from categorylab_models.hbm.estimate import Estimate
from categorylab_models.hbm.priors import Floats, Integers, priors_for
from categorylab_models.hbm.problem import Items, Labels, Probe, Problem, checked_problem
from categorylab_models.hbm.sampling import QUICK, Effort

# Each split gives two halves. An item is then in as many halves as any other, which cuts the error.
_SPLITS = 16

FIXED_PRIORS = priors_for(fixed_lambda=1, fixed_mu=1)


class Prediction(NamedTuple):
    """`log_odds` are of choosing option 0, and `error` is that of its probability."""

    log_odds: float
    p_same_0: float = nan
    p_same_1: float = nan
    error: float = 0.0
    converged: bool = True


Predictor = Callable[[Problem, np.uint64, Effort], Prediction]


def _hbm(problem: Problem, seed: np.uint64, effort: Effort) -> Prediction:
    return _prediction(solve(problem, priors_for(), seed, effort))


def _fixed(problem: Problem, seed: np.uint64, effort: Effort) -> Prediction:
    return _prediction(solve(problem, FIXED_PRIORS, seed, effort))


def _half(problem: Problem, seed: np.uint64, effort: Effort) -> Prediction:
    random = np.random.default_rng(seed)
    estimates = [
        solve(problem.restricted_to(half), priors_for(), draw_seed(random), QUICK)
        for _ in range(_SPLITS)
        for half in random_halves(problem, random)
    ]
    choices = np.array([estimate.probabilities for estimate in estimates])
    first, second = choices.mean(axis=0)
    by_split = choices[:, 0].reshape(_SPLITS, 2).mean(axis=1)
    p_same_0, p_same_1 = np.mean([estimate.p_same for estimate in estimates], axis=0)
    error = by_split.std(ddof=1) / np.sqrt(_SPLITS)
    converged = all(estimate.converged for estimate in estimates)
    return Prediction(np.log(first / second), p_same_0, p_same_1, error, converged)


def _shortcut(problem: Problem, seed: np.uint64, effort: Effort) -> Prediction:
    trust = trust_in_features(problem.items[: problem.sorted_count])
    first, second = (problem.options == problem.items[problem.probe]) @ trust
    return Prediction(first - second)


def _random(problem: Problem, seed: np.uint64, effort: Effort) -> Prediction:
    return Prediction(0.0)


# "own_sort" is the HBM with other categories to go on: see `problem_seen_by`.
PREDICTORS: dict[str, Predictor] = {
    "hbm": _hbm,
    "fixed": _fixed,
    "own_sort": _hbm,
    "half": _half,
    "shortcut": _shortcut,
    "random": _random,
}
SORTING_MODELS = tuple(PREDICTORS)


def checked_model(model: str) -> str:
    if model not in SORTING_MODELS:
        raise ValueError(f"model must be one of {', '.join(SORTING_MODELS)}, not {model!r}")
    return model


def problem_seen_by(
    model: str,
    items: Items,
    given: Labels | None,
    sort: Labels | None,
    probe: Probe,
    options: Items,
) -> Problem:
    uses_sort = model == "own_sort" and given is None
    if uses_sort and sort is None:
        raise ValueError("own_sort needs the participant's sort when no categories are given")
    if len(options) != 2:
        raise ValueError(f"a question must have 2 options, not {len(options)}")
    return checked_problem(items, probe, options, sort if uses_sort else given)


def random_halves(problem: Problem, random: np.random.Generator) -> tuple[Integers, Integers]:
    """Of an odd number of items, both halves get the middle one."""
    order = random.permutation(problem.sorted_count)
    size = (order.size + 1) // 2
    return order[:size], order[-size:]


def trust_in_features(items: Integers) -> Floats:
    """1 for the half of the features that show the fewest values. Ties share the places left."""
    distinct = np.array([len(set(column)) for column in items.T])
    fewer = (distinct < distinct[:, np.newaxis]).sum(axis=1)
    tied = (distinct == distinct[:, np.newaxis]).sum(axis=1)
    return np.asarray(np.clip((distinct.size / 2 - fewer) / tied, 0, 1))


def draw_seed(random: np.random.Generator) -> np.uint64:
    return np.uint64(random.bit_generator.random_raw())


def _prediction(estimate: Estimate) -> Prediction:
    first, second = estimate.log_odds_same
    p_same_0, p_same_1 = estimate.p_same
    return Prediction(first - second, p_same_0, p_same_1, estimate.error, estimate.converged)
