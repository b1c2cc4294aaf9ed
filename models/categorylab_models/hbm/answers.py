"""Asking the model one question."""

import warnings
from dataclasses import dataclass

import numpy as np

from categorylab_models.arguments import Floats, checked_seed
from categorylab_models.hbm.effort import FULL, Effort
from categorylab_models.hbm.estimate import Estimate
from categorylab_models.hbm.exact import exact_estimate
from categorylab_models.hbm.priors import Priors, priors_for
from categorylab_models.hbm.problem import Items, Labels, Probe, Problem, Subsets, checked_problem
from categorylab_models.hbm.runs import run_chains
from categorylab_models.hbm.structure import Structure, find_structure
from categorylab_models.stimuli.sorting import VALUES


@dataclass(frozen=True)
class Answer:
    """`probabilities` and `p_same` have one entry for each option."""

    probabilities: Floats
    p_same: Floats
    error: float
    r_hat: float
    converged: bool
    structure: Structure


def choice_probabilities(
    items: Items,
    probe: Probe,
    options: Items,
    categories: Labels | None = None,
    seed: int = 1,
    *,
    values: int = VALUES,
    fixed_lambda: float | None = None,
    fixed_mu: float | None = None,
) -> Floats:
    """For each option, the probability that it is the one that belongs with the probe.

    `probe` is the index of an item, or a new item's values. Every feature takes values from 0 to
    `values` − 1. Warns if the chains have not converged.
    """
    priors = priors_for(values, fixed_lambda, fixed_mu)
    problem = checked_problem(items, probe, options, categories, values)
    estimate = solve(problem, priors, checked_seed(seed), FULL)
    if not estimate.converged:
        warnings.warn(
            f"the chains have not converged (error {estimate.error:.3f}, "
            f"R-hat {estimate.r_hat:.2f}); `answer` can run them for longer",
            RuntimeWarning,
            stacklevel=2,
        )
    return np.asarray(estimate.probabilities[0])


def answer(
    items: Items,
    probe: Probe,
    options: Items,
    categories: Labels | None = None,
    seed: int = 1,
    *,
    values: int = VALUES,
    fixed_lambda: float | None = None,
    fixed_mu: float | None = None,
    effort: Effort = FULL,
) -> Answer:
    """`choice_probabilities`, with its diagnostics and what the model makes of the items."""
    priors = priors_for(values, fixed_lambda, fixed_mu)
    problem = checked_problem(items, probe, options, categories, values)
    estimate = solve(problem, priors, checked_seed(seed), effort)
    sorted_items = problem.items[: problem.sorted_count]
    structure = find_structure(sorted_items, problem.groups, priors, checked_seed(seed), effort)
    return Answer(
        probabilities=estimate.probabilities[0],
        p_same=estimate.p_same[0],
        error=estimate.error,
        r_hat=max(estimate.r_hat, structure.r_hat),
        converged=estimate.converged and structure.converged,
        structure=structure,
    )


def solve(
    problem: Problem, priors: Priors, seed: np.uint64, effort: Effort, kept: Subsets | None = None
) -> Estimate:
    """With only the sorted items in each of the subsets `kept`, or else with them all."""
    subsets = problem.subsets(kept)
    if problem.groups is not None:
        return exact_estimate(problem, problem.groups, subsets, priors)
    run = run_chains(problem, subsets, priors, seed, effort)
    error, r_hat = float(run.errors.max()), float(run.r_hats.max())
    return Estimate(run.log_odds, error, r_hat, bool(run.converged.all()))
