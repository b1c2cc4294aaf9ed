"""From a dataset to the report's files."""

from categorylab.datasets.dataset import Dataset
from categorylab.reports.classification import curve_figures, fit_figures
from categorylab.reports.classification.design_content import design_content
from categorylab.reports.classification.effect_content import effect_content
from categorylab.reports.classification.model_content import model_content
from categorylab.reports.classification.result_tables import result_tables
from categorylab.reports.classification.results import SIMULATING, TESTING, compute_results
from categorylab.reports.classification.sample import CELL, select_sample
from categorylab.reports.data_hash import data_hash
from categorylab.reports.figure_style import figure_files, figure_style
from categorylab.reports.options import AnalysisOptions, Progress
from categorylab.reports.page import render_page
from categorylab.reports.progress import Stages
from categorylab.reports.tables import to_csv
from categorylab.tasks.classification.design import LEG_KINDS, ClassificationDesign

_FIGURES = {
    "learning-curves": curve_figures.learning_curves,
    "learning-curves-models": curve_figures.learning_curves_with_models,
    "model-fit": fit_figures.model_fit,
    "best-fit": fit_figures.best_fit,
}
_DRAWING, _WRITING = "Drawing the figures", "Writing the report"
_ANALYSED_COLUMNS = [
    *["participant", *CELL, "timer", "block", "accuracy", "trial", "label", "response", "correct"],
    *(f"feature_{number}" for number in range(1, LEG_KINDS + 1)),
]


def build_report(
    design: ClassificationDesign, dataset: Dataset, options: AnalysisOptions, progress: Progress
) -> dict[str, bytes]:
    """The content of each file, by name. The same input gives the same bytes."""
    sample = select_sample(design, dataset, include_incomplete=options.include_incomplete)
    stages = Stages(progress, {SIMULATING: 1, TESTING: 1, _DRAWING: 2, _WRITING: 0.2})
    results = compute_results(design, dataset, sample, options, stages)

    figures: dict[str, bytes] = {}
    advance = stages.begin(_DRAWING)
    with figure_style():
        for done, (name, draw) in enumerate(_FIGURES.items(), 1):
            figures |= figure_files(name, draw(results))
            advance(done / len(_FIGURES))

    stages.begin(_WRITING)
    page = render_page(
        "report/classification.html",
        source=dataset.source,
        options=options,
        kind=sample.kind,
        wording=results.wording,
        data_hash=data_hash(dataset.responses, _ANALYSED_COLUMNS),
        has_statuses="status" in dataset.participants,
        figures=figures,
        by_trial=None,
        why_no_trial_fits="the data have no single trials",
        **design_content(results),
        **effect_content(results),
        **model_content(results),
    )
    tables = {name: to_csv(table) for name, table in result_tables(results).items()}
    progress(1, "Done")
    return {"report.html": page, **figures, **tables}
