"""The models against the mean curves (Figures 5 and 6), and against individuals (Figure 7)."""

import math
from typing import Any

import pandas as pd
from matplotlib.figure import Figure
from matplotlib.lines import Line2D

from categorylab.reports.classification.results import Results
from categorylab.reports.classification.sample import CELL
from categorylab.reports.classification.share_bars import Row, share_bars
from categorylab.reports.classification.styles import (
    CHANCE,
    LEARNERS,
)
from categorylab.reports.classification.trial_results import TrialResults
from categorylab.reports.figure_style import series_style
from categorylab.reports.panels import accuracy_scale, panel_grid
from categorylab.reports.phrases import counted, decimals

# Over the grid and under the points.
_NOTE: dict[str, Any] = {"bbox": {"color": "white", "pad": 1.5}, "zorder": 1, "size": 9.5}


def model_fit(results: Results) -> Figure:
    points = results.learning_curves.merge(
        results.model_curves, on=[*CELL, "block"], suffixes=("", "_predicted")
    )
    lowest = min(points["accuracy"].min(), points["accuracy_predicted"].min())
    contents = [(name, model) for name in points["structure"].unique() for model in LEARNERS]
    styles: dict[int, dict[str, Any]] = {
        number: series_style(index) | {"linestyle": "none", "alpha": 0.85}
        for index, number in enumerate(sorted(results.design.dimensions))
    }
    figure, panels = panel_grid(
        [f"{model.capitalize()} model, {name}" for name, model in contents],
        columns=len(LEARNERS),
        panel_height=2.6 if len(contents) == len(LEARNERS) else 2.0,
        x=accuracy_scale("Model: proportion correct", lowest),
        y=accuracy_scale(f"{results.wording.subjects}: proportion correct", lowest),
        legend=[
            *(Line2D([], [], label=counted(n, "feature"), **style) for n, style in styles.items()),
            Line2D([], [], label="Perfect fit", **CHANCE),
        ],
        warning=results.wording.warning,
    )
    panel_of = dict(zip(contents, panels, strict=True))
    for _, fit in results.model_fit[results.model_fit["model"].isin(LEARNERS)].iterrows():
        panel = panel_of[fit["structure"], fit["model"]]
        panel.add_line(Line2D([0, 1], [0, 1], **CHANCE))
        note = f"RMSE {fit['rmse']:.3f}"
        if not math.isnan(fit["correlation"]):
            note += f"\nr = {decimals(fit['correlation'], 2)}"
        panel.text(0.03, 0.94, note, transform=panel.transAxes, va="top", **_NOTE)
    for _, cell in points[points["model"].isin(LEARNERS)].groupby(["model", *CELL]):
        first = cell.iloc[0]
        panel_of[first["structure"], first["model"]].add_line(
            Line2D(cell["accuracy_predicted"], cell["accuracy"], **styles[first["dimensions"]])
        )
    return figure


def best_fit(results: Results) -> Figure:
    counts = results.best_fit_counts[results.best_fit_counts.sum(axis="columns") > 0]
    groups = [*zip(counts.index, counts.to_numpy(), strict=True), (None, counts.to_numpy().sum(0))]
    rows = [Row(condition, cell.sum(), cell / cell.sum()) for condition, cell in groups]
    caption = "Share of participants whom each model fits best"
    return share_bars(rows, list(counts.columns), caption, results.wording.warning)


def model_frequencies(by_trial: TrialResults, results: Results) -> Figure:
    rows = []
    for _, group in by_trial.frequencies.groupby(CELL, sort=False, dropna=False):
        name, number, participants = group[[*CELL, "participants"]].iloc[0]
        condition = None if pd.isna(number) else (name, number)
        rows.append(Row(condition, participants, group["frequency"].to_numpy()))
    models = list(by_trial.frequencies["model"].unique())
    caption = "Estimated frequency of each model, from trial-level fits"
    return share_bars(rows, models, caption, results.wording.warning)
