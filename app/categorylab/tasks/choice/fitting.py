"""A choice task's models against a session's responses, real or simulated."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache, partial
from itertools import product
from math import ceil, nan
from random import Random
from typing import NamedTuple

import numpy as np
import pandas as pd
from scipy.special import logsumexp, softmax

from categorylab.errors import InputError
from categorylab.reports.options import Progress
from categorylab.reports.planning_options import RecoveryOptions
from categorylab.tasks.choice.design import RANDOM, ChoiceDesign
from categorylab.tasks.choice.parts import Trial
from categorylab.tasks.choice.simulation import as_bits, chances_of, predict
from categorylab.validation import Json
from categorylab_models.arguments import Floats
from categorylab_models.distributed import run_tasks
from categorylab_models.fitting.comparison import compare_models
from categorylab_models.fitting.lapse import DEFAULT_LAPSE_PRIOR, LapsePrior, lapse_quadrature
from categorylab_models.fitting.sessions import Session
from categorylab_models.simulation.replay import draw_responses

_RECOVERED_FOR_EACH_MODEL = 100
_quadrature = lru_cache(maxsize=64)(lapse_quadrature)


class Fit(NamedTuple):
    log_evidence: float
    # The posterior mean.
    lapse: float
    # Of `log_evidence`, where it is estimated with particles, and whether those ran out.
    error: float = 0.0
    capped: bool = False


def exact_fit(predicted: Floats, responses: Sequence[int], prior: LapsePrior) -> Fit:
    """A lapse is a random choice. The likelihood is a polynomial in its rate, so this is exact."""
    lapses = _quadrature(tuple(prior), (len(responses) + 1) // 2 + 1)
    rates = lapses.rates[:, np.newaxis]
    chances = (1 - rates) * chances_of(responses, predicted) + rates / predicted.shape[1]
    log_likelihood = np.log(chances).sum(axis=1)
    log_evidence = float(logsumexp(log_likelihood, b=lapses.weights))
    lapse = np.exp(logsumexp(log_likelihood, b=lapses.weights * lapses.rates) - log_evidence)
    # Rounded, so that models that tie on paper tie here.
    return Fit(round(log_evidence, 10), float(lapse))


def fit_session(
    design: ChoiceDesign,
    trials: Sequence[Trial],
    responses: Sequence[int],
    predicted: Mapping[str, Floats],
    learners: Sequence[str],
    prior: LapsePrior,
    seed: int,
) -> dict[str, Fit]:
    """Of the models in `predicted`, and of `learners`, whose paths depend on their own answers."""
    fits = {}
    if learners:
        session = Session(*as_bits(design, trials), np.array(responses, np.uint8))
        # Beside Random, no particles are spent on a learner that does worse than a coin.
        for each in compare_models(session, [*learners, RANDOM], prior, seed)[:-1]:
            estimate = each.estimate
            fits[each.model] = Fit(each.log_evidence, estimate.lapse, estimate.error, each.capped)
    for model, chances in predicted.items():
        if model not in learners:
            fits[model] = exact_fit(chances, responses, prior)
    return fits | {RANDOM: fits[RANDOM]._replace(lapse=nan)}


def probabilities(fits: Mapping[str, Fit]) -> dict[str, float]:
    """The models are equally probable beforehand."""
    return dict(zip(fits, softmax([fit.log_evidence for fit in fits.values()]), strict=True))


def recover(
    design: ChoiceDesign, options: RecoveryOptions, progress: Progress
) -> tuple[pd.DataFrame, pd.DataFrame]:
    """recovery.csv and lapse-recovery.csv."""
    models = list(design.models())
    if len(models) < 2:
        raise InputError("This task has no model but Random, so there are none to tell apart.")
    pairs = list(product(design.cells().values(), models))
    pairs *= ceil((options.participants or _RECOVERED_FOR_EACH_MODEL * len(models)) / len(pairs))
    random = Random(options.seed)
    people = run_tasks(
        partial(_simulate_and_fit, design, options.lapse),
        [(levels, model, random.getrandbits(64)) for levels, model in pairs],
        lambda share: progress(share, "Fitting simulated participants"),
    )
    counts = Counter((person["true_model"], person["chosen_model"]) for person in people)
    confusion = pd.DataFrame(
        [("likelihood", *pair, counts[pair]) for pair in product(models, models)],
        columns=["method", "true_model", "chosen_model", "count"],
    )
    return confusion, pd.DataFrame({"participant": n} | each for n, each in enumerate(people, 1))


def _simulate_and_fit(design: ChoiceDesign, lapse: float, task: tuple[Json, str, int]) -> Json:
    levels, model, seed = task
    random, learners, options = Random(seed), design.learners(), range(len(design.choices))
    trials = design.session(levels, random)
    predicted = predict(design, [*design.own_models, RANDOM], trials, seed)
    if model in learners:
        (responses,) = draw_responses(
            model, *as_bits(design, trials), lapse, np.uint64(seed), 1
        ).tolist()
    else:
        lapsing = (1 - lapse) * predicted[model] + lapse / len(options)
        responses = [random.choices(options, chances)[0] for chances in lapsing.tolist()]
    fits = fit_session(design, trials, responses, predicted, learners, DEFAULT_LAPSE_PRIOR, seed)
    return levels | {
        "true_model": model,
        "chosen_model": max(fits, key=lambda name: fits[name].log_evidence),
        "true_lapse": lapse,
        "recovered_lapse": fits[model].lapse,
    }
