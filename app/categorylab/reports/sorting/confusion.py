"""How well these participants' own trials can tell the models apart."""

from dataclasses import dataclass
from itertools import combinations

import numpy as np
import pandas as pd

from categorylab.reports.options import AnalysisOptions
from categorylab.reports.progress import StageProgress
from categorylab.reports.sorting.fits import leading, log_evidence
from categorylab_models import hbm
from categorylab_models.hbm.response import response_probability

LAPSE = 0.1
# Enough to know a share within about 10 points; each costs a fit of every model.
MOST_RUNS = 100
_BATCH = 10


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
    sessions = [rows for _, rows in predictions.groupby("participant", sort=False)]
    chosen = [sessions[index] for index in np.resize(random.permutation(len(sessions)), runs)]

    evidence = {}
    for done, model in enumerate(models):
        fits = []
        for start in range(0, runs, _BATCH):
            answers = [
                _answered_by(model, session, random).assign(participant=run)
                for run, session in enumerate(chosen[start : start + _BATCH], start)
            ]
            fits.append(
                hbm.fit_participants(
                    pd.concat(answers, ignore_index=True), lapse_prior=options.lapse_prior
                )
            )
            progress((done + (start + len(answers)) / runs) / len(models))
        evidence[model] = log_evidence(pd.concat(fits))

    return Confusion(
        runs=runs,
        shares=pd.DataFrame({model: _shares(evidence[model]) for model in models}).T,
        told_apart={
            pair: float(np.mean([_shares(evidence[true][list(pair)])[true] for true in pair]))
            for pair in combinations(models, 2)
        },
    )


def _answered_by(model: str, session: pd.DataFrame, random: np.random.Generator) -> pd.DataFrame:
    log_odds = session.loc[session["model"] == model, "log_odds"].to_numpy()
    choices = random.random(log_odds.size) >= response_probability(log_odds, LAPSE)
    # A question's rows, one for each model, are next to each other.
    repeated = choices.astype(int).repeat(len(hbm.SORTING_MODELS))
    return session[["model", "log_odds"]].assign(choice=repeated)


def _shares(evidence: pd.DataFrame) -> "pd.Series[float]":
    leaders = leading(evidence)
    return leaders.div(leaders.sum(axis="columns"), axis="index").mean()
