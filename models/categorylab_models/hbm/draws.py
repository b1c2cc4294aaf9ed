"""Running chains, and what is kept of each sweep."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from categorylab_models.compilation import compiled
from categorylab_models.hbm.chain import Chain
from categorylab_models.hbm.group_steps import draw_fresh_counts, draw_groups
from categorylab_models.hbm.guest_step import draw_guest
from categorylab_models.hbm.parameter_steps import draw_betas, draw_lambda_and_alphas, draw_mu
from categorylab_models.hbm.priors import Floats, Priors
from categorylab_models.parallel import map_on_all_cores

_GROUP_TURNS = 2
# One hard question can take longer than all the others, and would leave cores idle.
_SWEEPS_WORTH_A_THREAD = 1_000


class Draws(NamedTuple):
    """Each array starts with [chain, sweep]."""

    scores: Floats  # [option, SAME or DIFFERENT]
    groups: NDArray[np.int8]  # [item]
    group_counts: Floats
    alphas: NDArray[np.float32]  # [feature]

    def followed_by(self, later: "Draws") -> "Draws":
        return Draws._make(map(_joined, self, later))


def _joined(earlier: Any, later: Any) -> Any:
    return np.concatenate([earlier, later], axis=1)


def advance(chains: Sequence[Chain], priors: Priors, sweeps: int) -> Draws:
    shape = (len(chains), sweeps)
    count, features = chains[0].items.shape
    draws = Draws(
        scores=np.empty((*shape, *chains[0].boosts.shape)),
        groups=np.empty((*shape, count), np.int8),
        group_counts=np.zeros(shape),
        alphas=np.empty((*shape, features), np.float32),
    )

    def run(number: int) -> None:
        arguments = (chains[number], priors, draws, number)
        compiled("hbm_chain", _run_chain, arguments)(*arguments)

    map_over = map_on_all_cores if sweeps >= _SWEEPS_WORTH_A_THREAD else map
    list(map_over(run, range(len(chains))))
    return draws


def _run_chain(chain: Chain, priors: Priors, draws: Draws, number: int) -> None:
    # The order matters: what one step integrates out is drawn again before another step reads it.
    for sweep in range(draws.scores.shape[1]):
        # The groups and the αs hold each other back, so they get more turns than the rest.
        for _ in range(_GROUP_TURNS):
            draw_lambda_and_alphas(chain, priors)
            draw_groups(chain)
        for item in range(chain.groups.size):
            draws.groups[number, sweep, item] = chain.groups[item]
            draws.group_counts[number, sweep] += chain.sizes[item] > 0
        for feature in range(chain.alphas.size):
            draws.alphas[number, sweep, feature] = chain.alphas[feature]
        draw_fresh_counts(chain)
        draw_guest(chain, priors, draws.scores[number, sweep])
        draw_mu(chain, priors)
        draw_betas(chain, priors)
