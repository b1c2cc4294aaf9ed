"""Why a sample cannot support a comparison.

The priors would yield a number for most of these cases, but it would reflect them and not the data.
"""

import numpy as np

from categorylab_models.statistics.bayes.comparisons import BLOCK, Comparison, Term, terms_of
from categorylab_models.statistics.bayes.design import Design
from categorylab_models.statistics.bayes.sample import Integers, Sample

# As a share of all variance, and in absolute terms for data that have none.
_LEAST_RESIDUAL = 1e-6
_ROUNDING = 1e-20


class UnsupportedComparisonError(ValueError):
    """The data are valid, but cannot speak to this comparison. The message is the reason."""


def design_obstacle(sample: Sample, comparison: Comparison) -> str | None:
    """A reason that lies in who was observed and when, whatever their accuracy."""
    if sample.participants < 2:
        return "there is only one participant" if sample.participants else "there are no data"
    if sample.blocks.max() < 2:
        return "no participant has more than one block"

    above, below = terms_of(comparison.numerator), terms_of(comparison.denominator)
    terms = list(dict.fromkeys(above + below))
    for term in terms:
        if reason := _term_obstacle(sample, term):
            return reason

    factorial = [term for term in terms if BLOCK not in term]
    for term in factorial:
        is_tested = (term in above) != (term in below)
        if is_tested and (reason := _confound(sample, term, factorial)):
            return reason
    if _rank(sample, factorial) == sample.participants:
        return "there are too few participants to tell conditions from individual differences"
    return None


def variance_obstacle(sample: Sample, comparison: Comparison) -> str | None:
    """With no noise left to measure effects against, the marginal likelihood has no bound."""
    total = sample.accuracy_squares.sum()
    total += sample.blocks @ sample.centred(sample.mean_accuracy) ** 2
    if total < _ROUNDING:
        return "accuracy does not vary"
    # No denominator has a slope that its numerator lacks.
    design = Design(sample, comparison.numerator)
    products = design.within[design.slopes, -1]
    explained = products @ np.linalg.solve(design.within[design.slopes, design.slopes], products)
    if design.within[-1, -1] - explained < _LEAST_RESIDUAL * total:
        return "accuracy does not vary within participants, apart from any trend over blocks"
    return None


def _term_obstacle(sample: Sample, term: Term) -> str | None:
    for name in term:
        if name == BLOCK:
            continue
        if name not in sample.factors:
            return f"{name} is not recorded for every participant"
        levels, codes = sample.factors[name]
        if len(levels) < 2:
            return f"{name} has only one level"
        if BLOCK in term and (flat := np.setdiff1d(codes, codes[sample.blocks > 1])).size:
            return f"no participant with {name} {levels[flat[0]]} has more than one block"
    return None


def _confound(sample: Sample, term: Term, model: list[Term]) -> str | None:
    """Whether other factors, in the model or not, already tell apart all that `term` does."""
    rivals: list[list[Term]] = [[(name,)] for name in sample.factors if name not in term]
    rivals.append([other for other in model if not set(term) <= set(other)])
    for rival in rivals:
        if rival and _rank(sample, [*rival, term]) == _rank(sample, rival):
            names = " and ".join(dict.fromkeys(name for other in rival for name in other))
            subject = term[0] if len(term) == 1 else "the interaction"
            return f"empty cells confound {subject} with {names}"
    return None


def _rank(sample: Sample, terms: list[Term]) -> int:
    """How many independent means these terms can fit."""
    present = np.unique(_cells(sample, tuple(sample.factors)), return_index=True)[1]
    indicators = [np.ones((present.size, 1))]
    for term in terms:
        cells = _cells(sample, term)[present]
        indicators.append(np.equal.outer(cells, np.unique(cells)))
    return int(np.linalg.matrix_rank(np.hstack(indicators)))


def _cells(sample: Sample, term: Term) -> Integers:
    factors = [sample.factors[name] for name in term]
    shape = [len(factor.levels) for factor in factors]
    return np.ravel_multi_index([factor.codes for factor in factors], shape)
