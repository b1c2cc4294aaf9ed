"""How well these participants' own trials can tell the models apart."""

from dataclasses import dataclass
from functools import partial
from itertools import combinations

import numpy as np
import pandas as pd

from categorylab.reports.options import AnalysisOptions
from categorylab.reports.progress import StageProgress
from categorylab.reports.sorting.fits import leading
from categorylab_models import hbm
from categorylab_models.arguments import Floats
from categorylab_models.distributed import run_tasks
from categorylab_models.fitting.lapse import LapsePrior
from categorylab_models.hbm.priors import Integers
from categorylab_models.hbm.response import response_probability
from categorylab_models.hbm.response_fit import log_evidences

LAPSE = 0.1
# Enough to know a share within about 10 points; each costs a fit of every model.
MOST_RUNS = 100


@dataclass(frozen=True)
class Confusion:
    # Simulated participants of each model.
    runs: int
    # The share of each true model's participants (rows) given to each model. Ties are split.
    shares: pd.DataFrame
    # For two models, how often the true one of them has more evidence than the other.
    told_apart: dict[tuple[str, str], float]

    def table(self) -> pd.DataFrame:
        shares = self.shares.rename_axis(index="true_model", columns="chosen_model").stack()
        return pd.Series(shares, name="share").reset_index().assign(runs=self.runs)


def simulate_confusion(
    predictions: pd.DataFrame, options: AnalysisOptions, progress: StageProgress
) -> Confusion:
    """Only the answers are simulated, so no model has to run again."""
    models, runs = hbm.SORTING_MODELS, min(options.runs, MOST_RUNS)
    random = np.random.default_rng(options.seed)
    rows = list(predictions.groupby("participant", sort=False).indices.values())
    # A question's rows, one for each model, are next to each other.
    log_odds = predictions["log_odds"].to_numpy()
    sessions = []
    for index in np.resize(random.permutation(len(rows)), runs):
        by_model = log_odds[rows[index]].reshape(-1, len(models)).T
        choices = random.random(by_model.shape) >= response_probability(by_model, LAPSE)
        sessions.append((by_model, choices.astype(int)))
    found = np.array(run_tasks(partial(_evidence, options.lapse_prior), sessions, progress))
    evidence = {true: pd.DataFrame(found[:, at], columns=models) for at, true in enumerate(models)}

    return Confusion(
        runs=runs,
        shares=pd.DataFrame({model: _shares(evidence[model]) for model in models}).T,
        told_apart={
            pair: float(np.mean([_shares(evidence[true][list(pair)])[true] for true in pair]))
            for pair in combinations(models, 2)
        },
    )


def _evidence(lapse_prior: LapsePrior, session: tuple[Floats, Integers]) -> list[Floats]:
    """By true model, and then by fitted model."""
    log_odds, choices_by_model = session
    return [log_evidences(log_odds, choices, lapse_prior) for choices in choices_by_model]


def _shares(evidence: pd.DataFrame) -> "pd.Series[float]":
    leaders = leading(evidence)
    return leaders.div(leaders.sum(axis="columns"), axis="index").mean()
