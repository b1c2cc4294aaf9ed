"""The sampler's Metropolis steps for λ and μ.

Each keeps moving the same way along its nodes until a step is refused, and then turns back. That
crosses a posterior sooner than steps in random directions do.
"""

from categorylab_models.compilation import compilable
from categorylab_models.hbm.alpha_integrals import NOBODY_JOINS, Memo, find_integrals
from categorylab_models.hbm.chain import Chain, next_uniform
from categorylab_models.hbm.priors import Priors


@compilable
def move_lambda(chain: Chain, priors: Priors, memo: Memo) -> None:
    now, new = chain.lambda_node, chain.lambda_node + chain.lambda_step
    if 0 <= new < priors.lambdas.size:
        before = find_integrals(chain, priors, memo, NOBODY_JOINS)
        for feature in range(chain.features):
            chain.weights[feature] = memo.integrals[before + chain.fresh_totals[feature]]
        chain.lambda_node = new
        after = find_integrals(chain, priors, memo, NOBODY_JOINS)
        ratio = priors.lambda_weights[new] / priors.lambda_weights[now]
        for feature in range(chain.features):
            ratio *= memo.integrals[after + chain.fresh_totals[feature]] / chain.weights[feature]
        if next_uniform(chain) < ratio:
            return
    chain.lambda_node, chain.lambda_step = now, -chain.lambda_step


@compilable
def move_mu(chain: Chain, priors: Priors) -> None:
    now, new = chain.mu_node, chain.mu_node + chain.mu_step
    if 0 <= new < priors.mus.size:
        ratio = priors.mu_weights[new] / priors.mu_weights[now]
        for feature in range(chain.features):
            rising = priors.total_rising[chain.fresh_totals[feature]]
            at_new, at_now = 1 / rising[new], 1 / rising[now]
            for value in range(priors.values):
                rising = priors.mu_rising[chain.fresh_by_cell[feature * priors.values + value]]
                at_new, at_now = at_new * rising[new], at_now * rising[now]
            ratio *= at_new / at_now
        if next_uniform(chain) < ratio:
            chain.mu_node = new
            return
    chain.mu_step = -chain.mu_step
