"""From a dataset to the report's files."""

from typing import Any

import pandas as pd

from categorylab.datasets.dataset import Dataset
from categorylab.reports import attrition
from categorylab.reports.choice.figures import learning_curves
from categorylab.reports.choice.results import Results, compute_results, runs_each, with_cells
from categorylab.reports.data_hash import data_hash
from categorylab.reports.figure_style import figure_files, figure_style
from categorylab.reports.kinds import WORDING
from categorylab.reports.options import AnalysisOptions, Progress
from categorylab.reports.page import render_page
from categorylab.reports.progress import Stages
from categorylab.reports.tables import to_csv
from categorylab.tasks.choice.design import ChoiceDesign

_FITTING, _WRITING = "Fitting the models trial by trial", "Writing the report"


def build_report(
    design: ChoiceDesign, dataset: Dataset, options: AnalysisOptions, progress: Progress
) -> dict[str, bytes]:
    """The content of each file, by name. The same input gives the same bytes."""
    stages = Stages(progress, {_FITTING: 0.05 * len(dataset.participants), _WRITING: 1})
    results = compute_results(design, dataset, options, stages.begin(_FITTING))
    stages.begin(_WRITING)
    with figure_style():
        figures = figure_files("learning-curves-models", learning_curves(design, results))
    counts = _counts(design, dataset, results.people)
    analysed = ["participant", "trial", "label", "response", "feedback", *design.predictors]
    page = render_page(
        "report/choice.html",
        source=dataset.source,
        options=options,
        design=design,
        kind=results.kind,
        wording=WORDING[results.kind],
        figures=figures,
        data_hash=data_hash(results.trials, analysed),
        titles=design.preview_conditions(),
        counts=counts.to_dict("records"),
        totals=counts.drop(columns="cell").sum().to_dict(),
        accuracy=results.trials["correct"].mean(),
        feedback_share=results.trials["feedback"].mean(),
        learners=results.learners,
        runs_each=runs_each(options),
        **_fit_content(design, results),
        **attrition.attrition_content(dataset, results.people["outcome"]),
    )
    by_cell = {
        "participant-counts.csv": counts,
        "learning-curves.csv": results.learning_curves,
        "model-curves.csv": results.model_curves,
        "trial-fit.csv": results.fits,
        "model-frequencies.csv": results.frequencies,
    }
    tables = {name: _with_levels(design, table) for name, table in by_cell.items()}
    if len(excluded := attrition.exclusions(dataset)):
        tables["exclusions.csv"] = excluded
    files = {name: to_csv(table.assign(kind=results.kind)) for name, table in tables.items()}
    progress(1, "Done")
    return {"report.html": page} | figures | files


def _counts(design: ChoiceDesign, dataset: Dataset, people: pd.DataFrame) -> pd.DataFrame:
    """A row for every cell."""
    gone = with_cells(design, attrition.gone(dataset, [factor.name for factor in design.factors]))
    here = people.assign(started=1, **{o: people["outcome"] == o for o in attrition.OUTCOMES})
    columns = ["started", *attrition.OUTCOMES, *attrition.GONE, "analysed"]
    cells = pd.Index(list(design.cells()), name="cell")
    present, absent = (
        each.filter(["cell", *columns])
        .groupby("cell")
        .sum()
        .reindex(cells, columns=columns)
        .fillna(0)
        for each in (here, gone)
    )
    return (present + absent).astype(int).reset_index()


def _with_levels(design: ChoiceDesign, table: pd.DataFrame) -> pd.DataFrame:
    """With the factors in the place of `cell`."""
    levels = pd.DataFrame([design.cells()[cell] for cell in table["cell"]], table.index)
    place = list(table.columns).index("cell")
    return pd.concat([table.iloc[:, :place], levels, table.iloc[:, place + 1 :]], axis=1)


def _fit_content(design: ChoiceDesign, results: Results) -> dict[str, Any]:
    fits, names = results.fits, design.models()
    # Over a half, so that no tie is counted for whichever model comes first.
    favoured = fits[fits["probability"] > 0.5 + 1e-9].groupby("model")
    by_cell = results.frequencies.pivot(index="model", columns="cell", values="frequency")
    return {
        "models": [
            row
            | {
                "name": names.get(model, model.capitalize()),
                "about": design.describe_model(model) if model in names else None,
                "favoured": favoured.size().get(model, 0),
                "lapse": favoured["lapse"].median().get(model, float("nan")),
                "by_cell": by_cell.loc[model].to_dict(),
            }
            for row in results.overall.to_dict("records")
            for model in [row["model"]]
        ],
        "capped": fits.loc[fits["capped"], "participant"].nunique(),
    }
