"""How common each model is in a group: random-effects Bayesian model selection.

The variational scheme of Stephan et al. (2009), with the protection of Rigoux et al. (2014).
"""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
import pandas as pd
from scipy import special

from categorylab_models.arguments import Floats
from categorylab_models.tables import require_columns

_COLUMNS = [
    "model",
    "participants",
    "frequency",
    "exceedance",
    "protected_exceedance",
    "omnibus_risk",
]
_TOLERANCE = 1e-8
_MOST_ITERATIONS = 100_000
_GRID_POINTS = 4001


def model_frequencies(fits: pd.DataFrame, by: str | Sequence[str] = ()) -> pd.DataFrame:
    """A row for each model in each group of the columns `by`; with none, over everyone.

    `fits` has participant, model and log_evidence, and the columns `by`.
    """
    keys = [by] if isinstance(by, str) else list(by)
    require_columns("fits", fits, ["participant", "model", "log_evidence", *keys])
    if fits.empty:
        return pd.DataFrame(columns=[*keys, *_COLUMNS])
    groups = fits.groupby(keys, dropna=False, observed=True) if keys else [((), fits)]
    rows = [(*key, *row) for key, group in groups for row in _rows(group)]
    return pd.DataFrame(rows, columns=[*keys, *_COLUMNS])


def _rows(fits: pd.DataFrame) -> list[tuple[object, ...]]:
    if fits.duplicated(["participant", "model"]).any():
        raise ValueError("fits has more than one row for a participant and model")
    models = list(fits["model"].unique())
    table = fits.pivot(index="participant", columns="model", values="log_evidence")[models]
    log_evidence = table.to_numpy(float)
    if not np.isfinite(log_evidence).all():
        raise ValueError("fits needs a finite log_evidence for every participant and model")
    counts = _posterior_counts(log_evidence)
    risk, exceedance = _omnibus_risk(log_evidence, counts), _exceedance(counts)
    protected = (1 - risk) * exceedance + risk / len(models)
    return [
        (model, len(table), counts[i] / counts.sum(), exceedance[i], protected[i], risk)
        for i, model in enumerate(models)
    ]


def _posterior_counts(log_evidence: Floats) -> Floats:
    """The Dirichlet posterior over frequencies, from a flat prior."""
    evidence = special.softmax(log_evidence, axis=1)
    counts = np.ones(evidence.shape[1])
    for _ in range(_MOST_ITERATIONS):
        weighted = evidence * np.exp(special.digamma(counts))
        before, counts = counts, 1 + (weighted / weighted.sum(axis=1, keepdims=True)).sum(axis=0)
        if np.abs(counts - before).max() < _TOLERANCE:
            break
    return counts


def _omnibus_risk(log_evidence: Floats, counts: Floats) -> float:
    """The posterior probability that all models are equally frequent."""
    log_frequencies = special.digamma(counts) - special.digamma(counts.sum())
    divergence = (
        special.gammaln(counts.sum())
        - special.gammaln(counts).sum()
        - special.gammaln(counts.size)
        + (counts - 1) @ log_frequencies
    )
    unequal = special.logsumexp(log_evidence + log_frequencies, axis=1).sum() - divergence
    equal = special.logsumexp(log_evidence - np.log(counts.size), axis=1).sum()
    return float(special.expit(equal - unequal))


def _exceedance(counts: Floats) -> Floats:
    """Each model's chance of being the most frequent: that its Gamma draw is the largest."""
    quantiles = (np.arange(_GRID_POINTS) + 0.5) / _GRID_POINTS
    chances = np.empty(counts.size)
    for model, count in enumerate(counts):
        draws = special.gammaincinv(count, quantiles)
        below = special.gammainc(np.delete(counts, model)[:, np.newaxis], draws)
        chances[model] = below.prod(axis=0).mean()
    return chances / float(chances.sum())
