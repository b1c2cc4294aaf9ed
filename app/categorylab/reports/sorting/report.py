"""From a dataset to the report's files."""

from collections.abc import Callable, Mapping

from matplotlib.figure import Figure

from categorylab.datasets.dataset import Dataset
from categorylab.reports.attrition import attrition_content, exclusions
from categorylab.reports.data_hash import data_hash
from categorylab.reports.figure_style import figure_files, figure_style
from categorylab.reports.options import AnalysisOptions, Progress
from categorylab.reports.page import render_page
from categorylab.reports.progress import Stages
from categorylab.reports.sorting import accuracy_figures, fit_figure
from categorylab.reports.sorting.confusion import simulate_confusion
from categorylab.reports.sorting.fits import fit_models
from categorylab.reports.sorting.page_content import page_content
from categorylab.reports.sorting.predictions import predict
from categorylab.reports.sorting.results import Results, compute_results
from categorylab.reports.sorting.sample import ANALYSED_COLUMNS, select_sample
from categorylab.reports.tables import to_csv
from categorylab.tasks.sorting.design import SortingDesign

_SCORING = "Scoring the participants"
_PREDICTING = "Running the models on each participant's trials"
_FITTING = "Fitting the models"
_CHECKING = "Checking how well the trials tell the models apart"
_TESTING = "Making the tests"
_DRAWING = "Drawing the figures"
_WRITING = "Writing the report"
_COSTS = {
    _SCORING: 1,
    _PREDICTING: 80,
    _FITTING: 3,
    _CHECKING: 4,
    _TESTING: 2,
    _DRAWING: 6,
    _WRITING: 1,
}


def build_report(
    design: SortingDesign, dataset: Dataset, options: AnalysisOptions, progress: Progress
) -> dict[str, bytes]:
    """The content of each file, by name. The same input gives the same bytes."""
    stages = Stages(progress, _COSTS)
    stages.begin(_SCORING)
    sample = select_sample(design, dataset, include_incomplete=options.include_incomplete)
    predictions = predict(sample.questions, options, stages.begin(_PREDICTING))
    fits = fit_models(predictions, options, stages.begin(_FITTING))
    confusion = simulate_confusion(predictions, options, stages.begin(_CHECKING))
    stages.begin(_TESTING)
    results = compute_results(design, sample, predictions, fits, confusion)

    advance = stages.begin(_DRAWING)
    figures: dict[str, bytes] = {}
    with figure_style():
        drawings = _drawings(results)
        for done, (name, draw) in enumerate(drawings.items(), 1):
            figures |= figure_files(name, draw(results))
            advance(done / len(drawings))

    stages.begin(_WRITING)
    attrition = attrition_content(dataset, sample.people["outcome"])
    page = render_page(
        "report/sorting.html",
        source=dataset.source,
        options=options,
        figures=figures,
        data_hash=data_hash(sample.questions, ANALYSED_COLUMNS),
        **attrition,
        **page_content(results, attrition["gone"]),
    )
    tables = {name: to_csv(table) for name, table in results.tables(exclusions(dataset)).items()}
    progress(1, "Done")
    return {"report.html": page, **figures, **tables}


def _drawings(results: Results) -> Mapping[str, Callable[[Results], Figure]]:
    drawings = {"overview": accuracy_figures.overview, "trial-fit": fit_figure.trial_fit}
    if not results.sample.sorts.empty:
        drawings["sort-quality"] = accuracy_figures.sort_quality
    if len(results.design.shapes) > 1:
        drawings["category-shapes"] = accuracy_figures.category_shapes
    return drawings
