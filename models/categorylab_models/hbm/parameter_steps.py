"""The sampler's steps for μ, β, λ and α, given the groups."""

from categorylab_models.compilation import compilable
from categorylab_models.hbm.chain import LAMBDA_NODE, MU_NODE, Chain
from categorylab_models.hbm.group_steps import clear_counts, recount
from categorylab_models.hbm.priors import Floats, Priors
from categorylab_models.hbm.variates import next_gamma, next_index, next_uniform

# About two posterior standard deviations.
_LONGEST_JUMP = 3


@compilable
def draw_mu(chain: Chain, priors: Priors) -> None:
    """A Metropolis step with the βs integrated out."""
    now = chain.choices[MU_NODE]
    new = _nearby_node(chain, now, priors.mus.size)
    ratio = priors.mu_weights[new] / priors.mu_weights[now]
    for feature in range(chain.alphas.size):
        total = chain.fresh_totals[feature]
        at_new, at_now = 1 / priors.total_rising[total, new], 1 / priors.total_rising[total, now]
        for value in range(priors.values):
            rising = priors.mu_rising[chain.fresh[feature, value]]
            at_new, at_now = at_new * rising[new], at_now * rising[now]
        ratio *= at_new / at_now
    if next_uniform(chain.source) < ratio:
        chain.choices[MU_NODE] = new


@compilable
def draw_betas(chain: Chain, priors: Priors) -> None:
    """Values that no item has matter only through their sum, which takes one draw."""
    mu = priors.mus[chain.choices[MU_NODE]]
    for feature in range(chain.alphas.size):
        betas = chain.betas[feature]
        total, unseen = 0.0, 0
        for value in range(priors.values):
            if chain.fresh[feature, value] > 0:
                betas[value] = next_gamma(chain.source, mu + chain.fresh[feature, value])
                total += betas[value]
            else:
                betas[value] = 0.0
                unseen += 1
        if unseen > 0:
            total += next_gamma(chain.source, mu * unseen)
        scale = 1 / total
        for value in range(priors.values):
            betas[value] *= scale


@compilable
def draw_lambda_and_alphas(chain: Chain, priors: Priors) -> None:
    """λ takes a Metropolis step with the αs summed out: given them it could only creep."""
    _find_alpha_likelihoods(chain, priors)
    now = chain.choices[LAMBDA_NODE]
    new = _nearby_node(chain, now, priors.lambdas.size)
    ratio = priors.lambda_weights[new] / priors.lambda_weights[now]
    for feature in range(chain.alphas.size):
        likelihoods = chain.alpha_likelihoods[feature]
        at_new = dot(likelihoods, priors.alpha_weights[new])
        ratio *= at_new / dot(likelihoods, priors.alpha_weights[now])
    if next_uniform(chain.source) < ratio:
        chain.choices[LAMBDA_NODE] = new
    prior = priors.alpha_weights[chain.choices[LAMBDA_NODE]]
    for feature in range(chain.alphas.size):
        for node in range(prior.size):
            chain.weights[node] = chain.alpha_likelihoods[feature, node] * prior[node]
        chain.alphas[feature] = priors.alphas[next_index(chain.source, chain.weights, prior.size)]


@compilable
def find_size_terms(chain: Chain, priors: Priors) -> None:
    terms = chain.size_terms
    for node in range(terms.size):
        terms[node] = 1.0
    for slot in range(chain.sizes.size):
        if chain.sizes[slot] > 0:
            rising = priors.alpha_rising[chain.sizes[slot]]
            for node in range(terms.size):
                terms[node] /= rising[node]


@compilable
def dot(left: Floats, right: Floats) -> float:
    """Four running sums, so that each addition need not wait for the last. For rows of α nodes."""
    a = b = c = d = 0.0
    for quarter in range(left.size // 4):
        node = 4 * quarter
        a += left[node] * right[node]
        b += left[node + 1] * right[node + 1]
        c += left[node + 2] * right[node + 2]
        d += left[node + 3] * right[node + 3]
    return a + b + c + d


@compilable
def _find_alpha_likelihoods(chain: Chain, priors: Priors) -> None:
    find_size_terms(chain, priors)
    clear_counts(chain)
    for feature in range(chain.alphas.size):
        likelihoods = chain.alpha_likelihoods[feature]
        for node in range(likelihoods.size):
            likelihoods[node] = chain.size_terms[node]
        firsts = 0
        for item in range(len(chain.items)):
            earlier = recount(chain, item, feature)
            if earlier == 0:
                firsts += 1
            else:
                beta = chain.betas[feature, chain.items[item, feature]]
                for node in range(likelihoods.size):
                    likelihoods[node] *= earlier + priors.alphas[node] * beta
        powers = priors.alpha_powers[firsts]
        for node in range(likelihoods.size):
            likelihoods[node] *= powers[node]


@compilable
def _nearby_node(chain: Chain, node: int, nodes: int) -> int:
    jump = int(next_uniform(chain.source) * 2 * _LONGEST_JUMP) - _LONGEST_JUMP
    new = node + jump + (jump >= 0)
    return new if 0 <= new < nodes else node
