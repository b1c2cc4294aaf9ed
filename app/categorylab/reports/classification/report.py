"""From a dataset to the report's files."""

from categorylab.datasets.dataset import Dataset
from categorylab.reports.classification import curve_figures, fit_figures
from categorylab.reports.classification.page_content import page_content
from categorylab.reports.classification.results import compute_results
from categorylab.reports.classification.sample import select_sample
from categorylab.reports.figure_style import figure_files, figure_style
from categorylab.reports.options import AnalysisOptions, Progress
from categorylab.reports.page import render_page
from categorylab.reports.tables import to_csv
from categorylab.tasks.classification.design import ClassificationDesign

_FIGURES = {
    "learning-curves": curve_figures.learning_curves,
    "learning-curves-models": curve_figures.learning_curves_with_models,
    "model-fit": fit_figures.model_fit,
    "best-fit": fit_figures.best_fit,
}


def build_report(
    design: ClassificationDesign, dataset: Dataset, options: AnalysisOptions, progress: Progress
) -> dict[str, bytes]:
    """The content of each file, by name. The same input gives the same bytes."""
    progress(0, "Scoring the participants")
    sample = select_sample(design, dataset, include_incomplete=options.include_incomplete)
    results = compute_results(design, sample, options, progress)

    figures: dict[str, bytes] = {}
    with figure_style():
        for done, (name, draw) in enumerate(_FIGURES.items()):
            progress(0.5 + 0.45 * done / len(_FIGURES), "Drawing the figures")
            figures |= figure_files(name, draw(results))

    progress(0.95, "Writing the report")
    page = render_page(
        "report/classification.html",
        source=dataset.source,
        options=options,
        figures=figures,
        **page_content(results),
    )
    tables = {name: to_csv(table) for name, table in results.tables().items()}
    progress(1, "Done")
    return {"report.html": page, **figures, **tables}
