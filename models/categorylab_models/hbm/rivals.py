"""The HBM and its rivals, each as a prediction for a question with two options."""

from collections.abc import Callable
from math import nan
from typing import NamedTuple
from zlib import crc32

import numpy as np

from categorylab_models.arguments import Floats
from categorylab_models.hbm.answers import solve
from categorylab_models.hbm.effort import QUICK, Effort
from categorylab_models.hbm.estimate import Estimate
from categorylab_models.hbm.priors import Integers, priors_for
from categorylab_models.hbm.problem import Items, Labels, Probe, Problem, Subsets, checked_problem

# Each split gives two halves. An item is then in as many halves as any other, which cuts the error.
_SPLITS = 18
# Nearly all the error comes from the choice of halves, so more of them beat longer chains.
_EACH_HALF = Effort(48, 6_000, error=0.07, log_odds_error=0.6, r_hat=1.3, chains=2)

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
    # Each question gets splits of its own, since a fit treats their errors as independent.
    random = np.random.default_rng([int(seed), crc32(problem.rows.astype(np.uint8).tobytes())])
    halves = _random_halves(problem, random, _SPLITS)
    estimate = solve(problem, priors_for(), draw_seed(random), _EACH_HALF, halves)
    choices = estimate.probabilities
    first, second = choices.mean(axis=0)
    p_same_0, p_same_1 = estimate.p_same.mean(axis=0)
    error = choices[:, 0].reshape(2, _SPLITS).mean(axis=0).std(ddof=1) / np.sqrt(_SPLITS)
    return Prediction(np.log(first / second), p_same_0, p_same_1, error, estimate.converged)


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


def one_half(problem: Problem, random: np.random.Generator) -> Prediction:
    """One random half gives each answer the same chance as the average over halves does."""
    half = _random_halves(problem, random, 1)[:1]
    return _prediction(solve(problem, priors_for(), draw_seed(random), QUICK, half))


def _random_halves(problem: Problem, random: np.random.Generator, splits: int) -> Subsets:
    """Each split's first half, then its second. Of an odd number, both get the middle item."""
    count = problem.sorted_count
    ranks = random.permuted(np.tile(np.arange(count), (splits, 1)), axis=1)
    return np.concatenate([ranks < (count + 1) // 2, ranks >= count // 2])


def trust_in_features(items: Integers) -> Floats:
    """1 for the half of the features that show the fewest values. Ties share the places left."""
    distinct = np.array([len(set(column)) for column in items.T.tolist()])
    fewer = (distinct < distinct[:, np.newaxis]).sum(axis=1)
    tied = (distinct == distinct[:, np.newaxis]).sum(axis=1)
    return np.asarray(np.clip((distinct.size / 2 - fewer) / tied, 0, 1))


def draw_seed(random: np.random.Generator) -> np.uint64:
    return np.uint64(random.bit_generator.random_raw())


def _prediction(estimate: Estimate) -> Prediction:
    first, second = estimate.log_odds_same[0]
    p_same_0, p_same_1 = estimate.p_same[0]
    return Prediction(first - second, p_same_0, p_same_1, estimate.error, estimate.converged)
