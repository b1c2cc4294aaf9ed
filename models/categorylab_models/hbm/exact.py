"""Answers when categories are given: a sum over the places that the new items can take."""

import numpy as np

from categorylab_models.hbm.estimate import Estimate
from categorylab_models.hbm.evidence import log_joint
from categorylab_models.hbm.priors import Integers, Priors
from categorylab_models.hbm.problem import Problem


def exact_estimate(problem: Problem, priors: Priors) -> Estimate:
    groupings = with_one_more_item(np.array([problem.groups], np.int64))
    if problem.probe_is_new:
        groupings = with_one_more_item(groupings)
    same = groupings[:, -1] == groupings[:, problem.probe]
    log_odds = []
    for option in problem.options:
        logs = log_joint(np.vstack([problem.items, option]), groupings, priors)
        log_odds.append(np.logaddexp.reduce(logs[same]) - np.logaddexp.reduce(logs[~same]))
    return Estimate(np.array(log_odds))


def with_one_more_item(groupings: Integers) -> Integers:
    """Every way for a new last item to join a group or start one."""
    choices = groupings.max(axis=1) + 2
    places = np.concatenate([np.arange(count) for count in choices])
    return np.column_stack([groupings.repeat(choices, axis=0), places])
