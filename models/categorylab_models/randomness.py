"""Counter-based random numbers: any number of a stream is computed straight from its position.

The generator is SplitMix64 (Steele, Lea and Flood, 2014). With no state to carry, results cannot
depend on how work is divided, and numbers that nobody looks at cost nothing. The arithmetic wraps
around on purpose; outside a kernel, call these under `np.errstate(over="ignore")`.
"""

from typing import Any, TypeAlias

import numpy as np

from categorylab_models.compilation import compilable

# An array under NumPy, a single number in a kernel.
Elementwise: TypeAlias = Any

# One seed feeds several unrelated streams.
STIMULUS_STREAM, LEARNER_STREAM, RUN_STREAM, CHAIN_STREAM = range(4)

_STEP = np.uint64(0x9E3779B97F4A7C15)
_SHORT_STEP = np.uint32(0x9E3779B9)


@compilable
def _scramble(bits: Elementwise) -> Elementwise:
    bits = (bits ^ (bits >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ (bits >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return bits ^ (bits >> np.uint64(31))


@compilable
def random_bits(stream: Elementwise, position: Elementwise) -> Elementwise:
    return _scramble(stream + np.uint64(position + 1) * _STEP)


@compilable
def open_stream(seed: Elementwise, purpose: int) -> Elementwise:
    return random_bits(_scramble(seed), np.int64(purpose))


@compilable
def uniform(stream: Elementwise, position: Elementwise) -> Elementwise:
    """A number in [0, 1)."""
    return np.int64(random_bits(stream, position) >> np.uint64(11)) * 2.0**-53


@compilable
def derived_bits(bits: Elementwise, position: Elementwise) -> Elementwise:
    """One of a few 32-bit numbers drawn from the low half of `bits`, by MurmurHash3's finaliser.

    Cheaper than `random_bits`, and it vectorises. The casts stop Numba from widening to 64 bits.
    """
    word = np.uint32(np.uint32(bits) + np.uint32(position) * _SHORT_STEP)
    word = np.uint32((word ^ (word >> np.uint32(16))) * np.uint32(0x85EBCA6B))
    word = np.uint32((word ^ (word >> np.uint32(13))) * np.uint32(0xC2B2AE35))
    return np.uint32(word ^ (word >> np.uint32(16)))
