"""A particle filter over a learner's hidden state, built from its own steps.

A particle is a learner and its count of mismatches, so the lapse rate needs no sampling. Filters
run several at a time, independently: their spread gives the Monte Carlo error.
"""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from categorylab_models.compilation import compilable, compiled
from categorylab_models.fitting.mismatches import Floats, MismatchTable
from categorylab_models.fitting.sessions import Session
from categorylab_models.learners.registry import steps_of
from categorylab_models.randomness import random_bits, uniform
from categorylab_models.simulation.replay import Bits

Rows = NDArray[Any]

_PARTICLE = np.dtype(
    [
        ("weight", np.float64),
        ("mismatch_chance", np.float64),  # On this trial, given the response.
        ("mismatches", np.int32),
        ("slot", np.int32),  # Of its learner: states are large, so they stay where they are.
        ("parent", np.int32),
    ],
    align=True,
)
_FOOTPRINT = np.dtype([("parent", np.int32), ("first", np.uint8), ("stop", np.uint8)], align=True)

# Resample when the effective number of particles falls below this share.
_LEAST_EFFECTIVE_SHARE = 0.7


@dataclass(frozen=True)
class FilterRuns:
    """A row for each independent filter."""

    log_probabilities: Floats  # Of each number of mismatches.
    attention: Floats  # By trial and feature, given all responses. Has no trials unless traced.


@compilable
def _resample(particles: Rows, before: Rows, free: Rows, states: Rows, chance: float) -> None:
    """Systematic resampling of weights that average 1. Only second children copy a state."""
    size = particles.size
    children, freed, reach = 0, 0, chance
    for parent in range(size):
        before[parent] = particles[parent]
    for parent in range(size):
        reach += before[parent]["weight"]
        stop = size if parent == size - 1 else min(int(reach), size)
        free[freed] = before[parent]["slot"]
        freed += stop == children
        while children < stop:
            particles[children] = before[parent]
            particles[children]["weight"] = 1.0
            children += 1
    for child in range(1, size):
        if particles[child]["parent"] == particles[child - 1]["parent"]:
            freed -= 1
            states[free[freed]] = states[particles[child]["slot"]]
            particles[child]["slot"] = free[freed]


@compilable
def _trace_back(particles: Rows, footprints: Rows, attention: Floats) -> None:
    """Credit each survivor's weight to the features that its ancestors attended to."""
    for index in range(particles.size):
        ancestor = index
        for back in range(footprints.shape[0]):
            trial = footprints.shape[0] - 1 - back
            footprint = footprints[trial, ancestor]
            for feature in range(footprint["first"], footprint["stop"]):
                attention[trial, feature] += particles[index]["weight"] / particles.size
            ancestor = footprint["parent"]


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
    """`filters` filters of `size` particles. Each one's evidence is unbiased."""
    # A closure, because Numba does not cache a kernel that takes functions as arguments.
    steps = steps_of(model)

    def kernel(
        features: Bits,
        labels: Bits,
        responses: Bits,
        next_mismatch: Floats,
        streams: np.uint64,
        states: Rows,
        particles: Rows,
        spare: Rows,
        free: Rows,
        footprints: Rows,
        log_evidence: Floats,
        posterior: Floats,
        attention: Floats,
    ) -> None:
        size = particles.size
        for run in range(log_evidence.size):
            stream = random_bits(streams, run)
            starts = random_bits(stream, np.int64(0))
            for i in range(size):
                steps.start(states[i], features.shape[1], uniform(starts, i))
                particles[i]["weight"], particles[i]["mismatches"] = 1.0, 0
                particles[i]["slot"] = i
            for trial in range(labels.size):
                shown, label, response = features[trial], labels[trial], responses[trial]
                total, squares = 0.0, 0.0
                for i in range(size):
                    particle = particles[i]
                    differs = abs(steps.predict(states[particle["slot"]], shown) - response)
                    slip = next_mismatch[trial, particle["mismatches"]]
                    likelihood = differs * slip + (1.0 - differs) * (1.0 - slip)
                    particle["mismatch_chance"] = differs * slip / likelihood
                    particle["parent"] = i
                    particle["weight"] *= likelihood
                    total += particle["weight"]
                    squares += particle["weight"] * particle["weight"]
                log_evidence[run] += np.log(total / size)
                for i in range(size):
                    particles[i]["weight"] *= size / total
                if total * total < _LEAST_EFFECTIVE_SHARE * size * squares:
                    _resample(particles, spare, free, states, uniform(stream, 3 * trial + 1))

                answers = random_bits(stream, 3 * trial + 2)
                updates = random_bits(stream, 3 * trial + 3)
                for i in range(size):
                    particle = particles[i]
                    state = states[particle["slot"]]
                    if footprints.size:
                        footprint = footprints[trial, i]
                        footprint["first"], footprint["stop"] = steps.attended(state)
                        footprint["parent"] = particle["parent"]
                    chance = uniform(answers, i)
                    mismatch = chance < particle["mismatch_chance"]
                    particle["mismatches"] += mismatch
                    correct = (response == label) != mismatch
                    chance = uniform(updates, i)
                    steps.update(state, shown, label, correct, chance)
            for i in range(size):
                posterior[run, particles[i]["mismatches"]] += particles[i]["weight"] / size
            _trace_back(particles, footprints, attention[run])

    trials, dimensions = session.features.shape
    traced = trials if trace else 0
    log_evidence, posterior = np.zeros(filters), np.zeros((filters, trials + 1))
    attention = np.zeros((filters, traced, dimensions))
    arguments = (
        *session.arrays(),
        table.next_mismatch,
        stream,
        np.zeros(size, steps.STATE),
        np.empty(size, _PARTICLE),
        np.empty(size, _PARTICLE),
        np.empty(size, np.int32),
        np.empty((traced, size), _FOOTPRINT),
        log_evidence,
        posterior,
        attention,
    )
    compiled(f"filter_{model}", kernel, arguments)(*arguments)
    with np.errstate(divide="ignore"):
        log_joint = log_evidence[:, np.newaxis] + np.log(posterior)
    return FilterRuns(log_joint - table.log_likelihood[trials, : trials + 1], attention)
