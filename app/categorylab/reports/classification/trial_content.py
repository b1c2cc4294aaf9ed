"""The trial-level fits and the pictures of attention, arranged for the templates."""

from typing import Any

import pandas as pd

from categorylab.reports.classification.attention import SELECTIVE
from categorylab.reports.classification.sample import CELL, Sample
from categorylab.reports.classification.styles import condition_title
from categorylab.reports.classification.trial_results import SETTLED, TrialResults
from categorylab.reports.options import AnalysisOptions
from categorylab_models.learners.registry import MODELS, attention_span, has_fixed_path

# The report shows this many pictures; the rest have a page of their own.
_EXAMPLES = 12


def trial_content(
    results: TrialResults, sample: Sample, options: AnalysisOptions
) -> dict[str, Any]:
    winners, fits = results.winners, results.fits
    by_cell = results.frequencies.dropna(subset="dimensions")
    errors = results.curve_fit.dropna(subset="dimensions")
    overall = _overall(results)
    prior = "Beta({:g}, {:g})".format(*options.lapse_prior)
    sensitivity = results.prior_sensitivity
    cards = [
        person | {"picture": results.attention.pictures[person["participant"]]}
        for person in sample.counts[CELL].merge(winners).to_dict("records")
    ]
    return {
        "most_frequent": results.most_frequent[sample.size],
        "settled": SETTLED,
        "overall": overall.to_dict("records"),
        "cells": [
            {"title": condition_title(*group[CELL].iloc[0]), "models": group.to_dict("records")}
            for _, group in by_cell.groupby(CELL, sort=False)
        ],
        "curve_fit": results.curve_fit.iloc[-1].to_dict(),
        "worst_curve": errors.nlargest(1, "rmse").iloc[0].to_dict(),
        "prior": prior,
        "other_priors": sensitivity[sensitivity["prior"] != prior].to_dict("records"),
        "undescribed": winners.loc[~winners["described"], "participant"].tolist(),
        "capped": fits.loc[fits["capped"], "participant"].unique().tolist(),
        "filtered": [model for model in MODELS if not has_fixed_path(model)],
        "attending": {
            span: [model for model in MODELS if attention_span(model) == span]
            for span in ("none", "some", "all")
        },
        "cards": cards,
        "examples": _examples(cards),
    }


def _overall(results: TrialResults) -> pd.DataFrame:
    overall = results.frequencies[results.frequencies["dimensions"].isna()]
    by_model = results.winners.groupby("model")
    return overall.assign(
        wins=overall["model"].map(by_model.size()).fillna(0).astype(int),
        lapse=overall["model"].map(by_model["lapse"].median()),
    )


def _examples(cards: list[dict[Any, Any]]) -> list[dict[Any, Any]]:
    """Everyone if they fit, or else an even spread of those whose attention moves."""
    if len(cards) > _EXAMPLES:
        cards = [card for card in cards if card["model"] in SELECTIVE] or cards
    count = min(_EXAMPLES, len(cards))
    return [cards[place * len(cards) // count] for place in range(count)]
