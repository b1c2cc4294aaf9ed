"""Answers when categories are given: a sum over the places that the new items can take."""

import numpy as np

from categorylab_models.hbm.estimate import Estimate
from categorylab_models.hbm.evidence import ABSENT, log_joint
from categorylab_models.hbm.priors import Integers, Priors
from categorylab_models.hbm.problem import Problem, Subsets


def exact_estimate(
    problem: Problem, groups: Integers, subsets: Subsets, priors: Priors
) -> Estimate:
    groupings = np.where(subsets[:, : len(groups)], groups, ABSENT)
    owners = np.arange(len(subsets))
    for _ in range(1 + problem.probe_is_new):
        origins, groupings = with_one_more_item(groupings)
        owners = owners[origins]
    # Every grouping, with each option in turn as its last item.
    count = len(problem.options)
    with_options = np.full((len(groupings), count, len(problem.items) + count), ABSENT)
    with_options[..., :-count] = groupings[:, np.newaxis, :-1]
    with_options[:, range(count), range(-count, 0)] = groupings[:, -1:]
    logs = log_joint(problem.rows, with_options.reshape(len(groupings) * count, -1), priors)

    same = (groupings[:, -1] == groupings[:, problem.probe]).astype(int)
    totals = np.full((2, len(subsets), count), -np.inf)
    np.logaddexp.at(totals, (same, owners), logs.reshape(-1, count))
    return Estimate(totals[1] - totals[0])


def with_one_more_item(groupings: Integers) -> tuple[Integers, Integers]:
    """Every way for a new last item to join a group or start one, and the row that it came from."""
    new = groupings.max(axis=1, keepdims=True) + 1
    labels = np.arange(new.max() + 1)
    possible = (groupings[..., np.newaxis] == labels).any(axis=1) | (labels == new)
    origins, places = possible.nonzero()
    return origins, np.column_stack([groupings[origins], places])
