"""The report on whether a design can tell its models apart."""

from collections.abc import Mapping
from typing import Any

import pandas as pd
from matplotlib.figure import Figure

from categorylab.reports.figure_style import INK, figure_files, figure_style
from categorylab.reports.kinds import WORDING
from categorylab.reports.page import render_page
from categorylab.reports.panels import WIDTH, mark
from categorylab.reports.phrases import percent
from categorylab.reports.planning_options import RecoveryOptions
from categorylab.reports.tables import to_csv

_METHODS = {"likelihood": "Trial-level likelihood", "rmse": "RMSE over blocks"}


def recovery_files(
    source: str,
    options: RecoveryOptions,
    names: Mapping[str, str],
    confusion: pd.DataFrame,
    lapses: pd.DataFrame | None = None,
) -> dict[str, bytes]:
    """`names` gives each model its name in prose, and `confusion` is `recovery.csv`."""
    counts = {
        _METHODS[str(method)]: rows.pivot(
            index="true_model", columns="chosen_model", values="count"
        )
        .reindex(index=list(names), columns=list(names))
        .rename(index=names, columns=names)
        for method, rows in confusion.groupby("method", sort=False)
    }
    with figure_style():
        figures = figure_files("recovery", _matrices(counts))
    tables = {"recovery.csv": confusion}
    if lapses is not None:
        tables["lapse-recovery.csv"] = lapses.assign(kind="simulated")
    page = render_page(
        "report/recovery.html",
        source=source,
        options=options,
        kind="simulated",
        wording=WORDING["simulated"],
        figures=figures,
        methods={method: _summary(matrix) for method, matrix in counts.items()},
        lapses=None if lapses is None else _lapse_rows(lapses, names),
    )
    return {"report.html": page} | figures | {name: to_csv(rows) for name, rows in tables.items()}


def _shares(counts: pd.DataFrame) -> pd.DataFrame:
    return counts.div(counts.sum(axis=1), axis=0)


def _summary(counts: pd.DataFrame) -> dict[str, Any]:
    matrix = counts.to_numpy()
    recognised = pd.Series(_shares(counts).to_numpy().diagonal(), counts.index)
    hardest = str(recognised.idxmin())
    mistakes = _shares(counts).loc[hardest].drop(hardest)
    return {
        "participants": int(matrix.sum()),
        "right": matrix.trace() / matrix.sum(),
        "hardest": hardest,
        "hardest_right": recognised[hardest],
        "taken_for": mistakes.idxmax(),
        "taken_for_share": mistakes.max(),
    }


def _lapse_rows(lapses: pd.DataFrame, names: Mapping[str, str]) -> list[dict[str, Any]]:
    # A coin that lapses is still a coin.
    learners = lapses[lapses["true_model"] != "random"]
    return [
        {
            "model": names[str(model)],
            "participants": len(recovered),
            "median": recovered.median(),
            "low": recovered.quantile(0.05),
            "high": recovered.quantile(0.95),
        }
        for model, recovered in learners.groupby("true_model", sort=False)["recovered_lapse"]
    ]


def _matrices(counts: Mapping[str, pd.DataFrame]) -> Figure:
    figure = Figure(figsize=(WIDTH, 5.2), layout="constrained")
    figure.get_layout_engine().set(rect=(0, 0, 1, 0.92), wspace=0.08)  # type: ignore[union-attr, call-arg]
    mark(figure, WORDING["simulated"].warning)
    panels = figure.subplots(1, len(counts), squeeze=False)[0]
    for panel, (method, matrix) in zip(panels, counts.items(), strict=True):
        shares = _shares(matrix).to_numpy()
        panel.pcolormesh(shares, cmap="Blues", vmin=0, vmax=1, edgecolors="white")
        for row, cells in enumerate(shares):
            for column, share in enumerate(cells):
                panel.text(
                    column + 0.5,
                    row + 0.5,
                    percent(share),
                    ha="center",
                    va="center",
                    color="white" if share > 0.55 else INK,
                    weight="bold" if row == column else "normal",
                )
        centres = [index + 0.5 for index in range(len(matrix))]
        panel.set_xticks(centres, matrix.columns)
        panel.set_yticks(centres, matrix.index)
        panel.set(title=method, xlabel="Model chosen", ylabel="True model")
        panel.invert_yaxis()
        panel.spines[:].set_visible(False)
    return figure
