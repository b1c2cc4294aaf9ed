"""The models fitted to each participant's own trials."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from categorylab.reports.classification.attention import TRACING, Attention, trace_attention
from categorylab.reports.classification.sample import CELL, Sample
from categorylab.reports.options import AnalysisOptions
from categorylab.reports.progress import Stages
from categorylab.tasks.classification.design import ClassificationDesign
from categorylab_models import fitting

FITTING = "Fitting the models trial by trial"
REFITTING = "Fitting the incomplete participants"
IMITATING = "Simulating each participant's best model"
EVERYONE = "everyone"
# The protected exceedance probability from which a model is called the most frequent.
SETTLED = 0.95


@dataclass(frozen=True)
class TrialResults:
    # Tables by participant have their condition too.
    fits: pd.DataFrame
    winners: pd.DataFrame
    checks: pd.DataFrame
    prior_sensitivity: pd.DataFrame
    # By condition, and then for `EVERYONE`, with no number of features.
    frequencies: pd.DataFrame
    curve_fit: pd.DataFrame
    # structure, dimensions, block, participants, observed, simulated
    curves: pd.DataFrame
    # By the size of the sample. None where the data do not settle it.
    most_frequent: dict[int, str | None]
    attention: Attention


def trial_stage_costs(sample: Sample, other: Sample | None) -> dict[str, float]:
    extra = max(0, other.size - sample.size) if other else 0
    return {
        FITTING: 0.01 * sample.size,
        REFITTING: 0.006 * extra,
        IMITATING: 0.0005 * sample.size,
        TRACING: 0.008 * sample.size,
    }


def why_no_trial_fits(responses: pd.DataFrame) -> str | None:
    if "trial" not in responses:
        return "the data give only the accuracy of each block"
    if "label" not in responses or "response" not in responses:
        return "the trials do not give both the label and the response"
    if "feature_1" not in responses:
        return "the trials do not give the features of each amoeba"
    needed = [f"feature_{number}" for number in range(1, responses["dimensions"].max() + 1)]
    if any(feature not in responses for feature in needed):
        return "the trials give only some of the features of each amoeba"
    return None


def compute_trial_results(
    design: ClassificationDesign,
    responses: pd.DataFrame,
    sample: Sample,
    other: Sample | None,
    options: AnalysisOptions,
    stages: Stages,
) -> TrialResults:
    def fit(trials: pd.DataFrame, stage: str) -> fitting.TrialFits:
        return fitting.fit_trials(
            trials, seed=options.seed, lapse_prior=options.lapse_prior, progress=stages.begin(stage)
        )

    responses = responses.sort_values(["participant", "trial"], ignore_index=True)
    trials = sample.only(responses)
    fitted = fit(trials, FITTING)
    winners = fitting.winners(fitted.fits)
    overall = fitting.model_frequencies(fitted.fits)
    most_frequent = {sample.size: _most_frequent(overall)}
    if other:
        extra = other.only(responses.drop(index=trials.index))
        more = [fit(extra, REFITTING).fits] if len(extra) else []
        theirs = other.only(pd.concat([fitted.fits, *more], ignore_index=True))
        most_frequent[other.size] = _most_frequent(fitting.model_frequencies(theirs))

    imitated = fitting.fitted_curves(
        trials, fitted.fits, seed=options.seed, progress=stages.begin(IMITATING)
    )
    curves = _mean_curves(sample, imitated)
    people = sample.people[["participant", *CELL]]
    described = fitted.checks[["participant", "described"]]
    fits = fitted.fits.merge(described).merge(people)
    by_cell = sample.counts[CELL].merge(fitting.model_frequencies(fits, CELL))
    return TrialResults(
        fits=fits,
        winners=winners.merge(described).merge(people),
        checks=people.merge(fitted.checks),
        prior_sensitivity=fitted.prior_sensitivity,
        frequencies=_with_everyone(by_cell, overall),
        curve_fit=_curve_fit(curves),
        curves=curves,
        most_frequent=most_frequent,
        attention=trace_attention(trials, winners, design.trials, options, stages.begin(TRACING)),
    )


def _most_frequent(frequencies: pd.DataFrame) -> str | None:
    return next(
        iter(frequencies.loc[frequencies["protected_exceedance"] >= SETTLED, "model"]), None
    )


def _mean_curves(sample: Sample, imitated: pd.DataFrame) -> pd.DataFrame:
    """Over whole blocks, as the learning curves are."""
    means = (
        sample.blocks.merge(imitated, on=["participant", "block"])
        .groupby([*CELL, "block"])
        .agg(
            participants=("observed", "size"),
            observed=("observed", "mean"),
            simulated=("simulated", "mean"),
        )
    )
    return sample.counts[CELL].merge(means.reset_index())


def _curve_fit(curves: pd.DataFrame) -> pd.DataFrame:
    miss = curves["simulated"] - curves["observed"]
    errors = pd.DataFrame({"rmse": miss**2, "bias": miss})
    by_cell = errors.groupby([curves[key] for key in CELL], sort=False).mean().reset_index()
    table = _with_everyone(by_cell, errors.mean().to_frame().T)
    return table.assign(rmse=np.sqrt(table["rmse"]))


def _with_everyone(by_cell: pd.DataFrame, overall: pd.DataFrame) -> pd.DataFrame:
    table = pd.concat([by_cell, overall.assign(structure=EVERYONE)], ignore_index=True)
    return table.astype({"dimensions": "Int64"})
