"""Answers when categories are given: a sum over the places that the new items can take."""

import numpy as np

from categorylab_models.hbm.estimate import Estimate, normalised_exp
from categorylab_models.hbm.evidence import log_joint, mean_log_alphas
from categorylab_models.hbm.priors import Floats, Integers, Priors
from categorylab_models.hbm.problem import Problem


def exact_estimate(problem: Problem, priors: Priors) -> Estimate:
    groupings = with_one_more_item(_with_probe(problem))
    same = groupings[:, -1] == groupings[:, problem.probe]
    log_odds = []
    for option in problem.options:
        logs = log_joint(np.vstack([problem.items, option]), groupings, priors)
        log_odds.append(np.logaddexp.reduce(logs[same]) - np.logaddexp.reduce(logs[~same]))
    return Estimate(np.array(log_odds))


def exact_log_alphas(problem: Problem, priors: Priors) -> Floats:
    groupings = _with_probe(problem)
    means = np.array([mean_log_alphas(problem.items, groups, priors) for groups in groupings])
    return np.asarray(normalised_exp(log_joint(problem.items, groupings, priors)) @ means)


def with_one_more_item(groupings: Integers) -> Integers:
    """Every way for a new last item to join a group or start one."""
    choices = groupings.max(axis=1) + 2
    places = np.concatenate([np.arange(count) for count in choices])
    return np.column_stack([groupings.repeat(choices, axis=0), places])


def _with_probe(problem: Problem) -> Integers:
    given = np.array([problem.groups], np.int64)
    return with_one_more_item(given) if problem.probe_is_new else given
