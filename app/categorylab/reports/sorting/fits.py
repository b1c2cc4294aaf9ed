"""Which model describes each participant, and how firmly."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from categorylab.reports.options import AnalysisOptions
from categorylab.reports.progress import StageProgress
from categorylab_models import fitting, hbm
from categorylab_models.fitting.lapse import LapsePrior
from categorylab_models.fitting.trial_fits import OTHER_PRIORS

_TIE = 1e-9


@dataclass(frozen=True)
class Fits:
    # participant, model, log_evidence, probability, lapse, sensitivity, error, unconverged
    each: pd.DataFrame
    frequencies: pd.DataFrame
    # How many participants' most probable model changes under other priors on the lapse rate.
    changes: dict[LapsePrior, int]


def fit_models(
    predictions: pd.DataFrame, options: AnalysisOptions, progress: StageProgress
) -> Fits:
    priors = list(dict.fromkeys([options.lapse_prior, *OTHER_PRIORS]))
    responses = predictions.assign(choice=predictions["response"] - 1)
    fitted: list[pd.DataFrame] = []
    for prior in priors:
        fitted.append(
            hbm.fit_participants(
                # The errors take half the time, and are shown for the chosen prior alone.
                responses.drop(columns="error") if fitted else responses,
                lapse_prior=prior,
                progress=lambda share: progress((len(fitted) + share) / len(priors)),
            )
        )
    each, *others = fitted

    unconverged = (1 - predictions["converged"]).groupby(
        [predictions["participant"], predictions["model"]]
    )
    leaders = leading(log_evidence(each))
    return Fits(
        each=each.join(unconverged.sum().rename("unconverged"), on=["participant", "model"]),
        frequencies=fitting.model_frequencies(each),
        changes={
            prior: int((leading(log_evidence(other)) != leaders).any(axis="columns").sum())
            for prior, other in zip(priors[1:], others, strict=True)
        },
    )


def log_evidence(fits: pd.DataFrame) -> pd.DataFrame:
    """A row for each participant and a column for each model."""
    table = fits.pivot(index="participant", columns="model", values="log_evidence")
    return table[list(hbm.SORTING_MODELS)]


def leading(evidence: pd.DataFrame, by_factor: float = 1) -> pd.DataFrame:
    """Whether each model has at least `by_factor` times the evidence of every other one."""
    rivals = {model: evidence.drop(columns=model).max(axis="columns") for model in evidence}
    lead = evidence - pd.DataFrame(rivals)
    return lead >= float(np.log(by_factor)) - _TIE
