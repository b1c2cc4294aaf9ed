"""A particle filter over a learner's hidden state, built from its own steps.

A particle is a learner and its count of mismatches, so the lapse rate needs no sampling. On each
trial its weight is divided between a right and a wrong answer of the learner's own, and each part
has children in proportion. Three things make the particles go further, and none adds bias:

- Learners mostly change course after an error, so a right answer has one child at most. It keeps
  all the weight, and is split only when it errs.
- Children are allotted systematically within each focus and answer, so no focus is lost by luck.
- Their chances are spread evenly over [0, 1), while each one alone is uniform.

Filters run several at a time, independently: their spread gives the Monte Carlo error.
"""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from categorylab_models.arguments import MAX_FEATURES, Floats
from categorylab_models.compilation import compilable, compiled
from categorylab_models.fitting.mismatches import MismatchTable
from categorylab_models.fitting.sessions import Session
from categorylab_models.learners.registry import steps_of
from categorylab_models.learners.steps import Features
from categorylab_models.randomness import random_bits, uniform
from categorylab_models.simulation.replay import for_steps

Rows = NDArray[Any]

_PARTICLE = np.dtype(
    [
        ("weight", np.float64),
        ("mismatch_weight", np.float64),  # The part of it in which this trial is a mismatch.
        ("mismatches", np.uint32),
        ("slot", np.uint32),  # Of its learner: states are large, so they stay where they are.
    ],
    align=True,
)
_FOOTPRINT = np.dtype([("parent", np.uint32), ("first", np.uint8), ("stop", np.uint8)], align=True)

_MOST_GROUPS = 2 * MAX_FEATURES
# Multiples of this, modulo 1, are as evenly spread as can be, however many are taken.
_GOLDEN = (5**0.5 - 1) / 2


@dataclass(frozen=True)
class FilterRuns:
    """A row for each independent filter."""

    log_probabilities: Floats  # Of each number of mismatches.
    attention: Floats  # By trial and feature, given all responses. Has no trials unless traced.


@compilable
def _next_chance(chance: float) -> float:
    chance += _GOLDEN
    return chance - np.floor(chance)  # type: ignore[no-any-return]


@compilable
def _allot(expected: float, owed: Floats, group: int) -> int:
    """A whole number with that mean. The group carries the remainder to its next particle."""
    due = owed[group] + expected
    children = int(due)
    owed[group] = due - children
    return children


@compilable
def _trace_back(particles: Rows, count: int, footprints: Rows, attention: Floats) -> None:
    """Credit the survivors' weights to the features that their ancestors attended to."""
    for back in range(footprints.shape[0]):
        trial = footprints.shape[0] - 1 - back
        children, parents = particles[(trial + 1) % 2], particles[trial % 2]
        ancestors = footprints[trial, count - 1]["parent"] + 1
        for i in range(ancestors):
            parents[i]["weight"] = 0.0
        for i in range(count):
            footprint = footprints[trial, i]
            parents[footprint["parent"]]["weight"] += children[i]["weight"]
            for feature in range(footprint["first"], footprint["stop"]):
                attention[trial, feature] += children[i]["weight"]
        count = ancestors


def run_filters(
    model: str,
    session: Session,
    table: MismatchTable,
    stream: np.uint64,
    filters: int,
    size: int,
    *,
    trace: bool = False,
) -> FilterRuns:
    """`filters` filters of `size` particles, at least 4. Each one's evidence is unbiased."""
    # A closure, because Numba does not cache a kernel that takes functions as arguments.
    steps = steps_of(model)

    def kernel(
        features: Features,
        labels: Features,
        responses: Features,
        next_mismatch: Floats,
        streams: np.uint64,
        size: int,
        states: Rows,
        particles: Rows,
        free: Rows,
        owed: Floats,
        footprints: Rows,
        log_scale: Floats,
        weights: Floats,
        attention: Floats,
    ) -> None:
        for run in range(log_scale.size):
            stream = random_bits(streams, run)
            count, unused, freed = size, size, 0
            offset = uniform(stream, np.int64(0))
            for i in range(size):
                steps.start(states[i], features.shape[1], (i + offset) / size)
                particle = particles[0, i]
                particle["weight"], particle["mismatches"], particle["slot"] = 1 / size, 0, i
            for trial in range(labels.size):
                shown, label, response = features[trial], labels[trial], responses[trial]
                parents, children = particles[trial % 2], particles[(trial + 1) % 2]
                total = 0.0
                for i in range(count):
                    parent = parents[i]
                    probability = steps.predict(states[parent["slot"]], shown)
                    if not 0.0 <= probability <= 1.0:  # It would overrun the arrays below.
                        raise ValueError("a learner's predict must return a number from 0 to 1")
                    differs = abs(probability - response)
                    slip = next_mismatch[trial, parent["mismatches"]]
                    parent["mismatch_weight"] = parent["weight"] * differs * slip
                    parent["weight"] *= (1.0 - differs) * (1.0 - slip)
                    total += parent["weight"] + parent["mismatch_weight"]
                log_scale[run] += np.log(total)

                owed[0] = uniform(stream, 3 * trial + 1)
                for group in range(1, owed.size):
                    owed[group] = _next_chance(owed[group - 1])
                if_right, if_wrong = uniform(stream, 3 * trial + 2), uniform(stream, 3 * trial + 3)
                agreed, scale, born = response == label, size / total, 0
                for i in range(count):
                    parent = parents[i]
                    first, stop = steps.attended(states[parent["slot"]])
                    right = scale * (parent["weight"] if agreed else parent["mismatch_weight"])
                    wrong = scale * (parent["mismatch_weight"] if agreed else parent["weight"])
                    group = (2 * first) & (owed.size - 1)
                    rights = _allot(min(right, 1.0), owed, group)
                    wrongs = _allot(wrong, owed, group + 1)
                    free[freed] = parent["slot"]
                    freed += rights + wrongs == 0
                    for left in range(rights + wrongs - 1, -1, -1):
                        slot = parent["slot"]  # The last child takes over its parent's state.
                        if left:
                            if freed:
                                freed -= 1
                                slot = free[freed]
                            else:
                                slot = np.uint32(unused)
                                unused += 1
                            states[slot] = states[parent["slot"]]
                        correct = left < rights
                        if correct:
                            chance = if_right = _next_chance(if_right)
                            share = max(right, 1.0)
                        else:
                            chance = if_wrong = _next_chance(if_wrong)
                            share = max(wrong, 1.0) / wrongs
                        steps.update(states[slot], shown, label, correct, chance)
                        child = children[born]
                        child["weight"], child["slot"] = share / size, slot
                        child["mismatches"] = parent["mismatches"] + (correct != agreed)
                        if footprints.size:
                            footprint = footprints[trial, born]
                            footprint["parent"] = i
                            footprint["first"], footprint["stop"] = first, stop
                        born += 1
                count = born
            for i in range(count):
                survivor = particles[labels.size % 2, i]
                weights[run, survivor["mismatches"]] += survivor["weight"]
            _trace_back(particles, count, footprints, attention[run])

    trials, dimensions = session.features.shape
    traced = trials if trace else 0
    # With twice as many particles as groups, some group is sure to have a child. Each group's
    # rounding can add one. A power of two, so that a mask picks the group.
    groups = min(_MOST_GROUPS, 1 << (size.bit_length() - 2))
    room = size + groups + 1
    log_scale, weights = np.zeros(filters), np.zeros((filters, trials + 1))
    attention = np.zeros((filters, traced, dimensions))
    arguments = (
        for_steps(session.features),
        for_steps(session.labels),
        for_steps(session.responses),
        table.next_mismatch,
        stream,
        size,
        np.zeros(2 * room, steps.STATE),
        np.empty((2, room), _PARTICLE),
        np.empty(2 * room + 1, np.uint32),
        np.empty(groups),
        np.empty((traced, room), _FOOTPRINT),
        log_scale,
        weights,
        attention,
    )
    compiled(f"filter_{model}", kernel, arguments)(*arguments)
    with np.errstate(divide="ignore"):
        log_joint = log_scale[:, np.newaxis] + np.log(weights)
    attention /= weights.sum(axis=1)[:, np.newaxis, np.newaxis]
    return FilterRuns(log_joint - table.log_likelihood[trials, : trials + 1], attention)
