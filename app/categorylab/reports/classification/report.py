"""From a dataset to the report's files."""

from typing import Any

from categorylab.datasets.dataset import Dataset
from categorylab.reports.attrition import attrition_content, exclusions, responses_that_count
from categorylab.reports.classification.design_content import design_content
from categorylab.reports.classification.effect_content import effect_content
from categorylab.reports.classification.figures import DRAWING, draw_figures
from categorylab.reports.classification.model_content import model_content
from categorylab.reports.classification.result_tables import result_tables
from categorylab.reports.classification.results import Results, compute_results, stage_costs
from categorylab.reports.classification.sample import CELL, other_sample, select_sample
from categorylab.reports.classification.trial_content import trial_content
from categorylab.reports.data_hash import data_hash
from categorylab.reports.options import AnalysisOptions, Progress
from categorylab.reports.page import render_page
from categorylab.reports.progress import Stages
from categorylab.reports.tables import to_csv
from categorylab.tasks.classification.design import LEG_KINDS, ClassificationDesign

_WRITING = "Writing the report"
_ANALYSED_COLUMNS = [
    *["participant", *CELL, "timer", "block", "accuracy", "trial", "label", "response", "correct"],
    *(f"feature_{number}" for number in range(1, LEG_KINDS + 1)),
]


def build_report(
    design: ClassificationDesign, dataset: Dataset, options: AnalysisOptions, progress: Progress
) -> dict[str, bytes]:
    """The content of each file, by name. The same input gives the same bytes."""
    sample = select_sample(design, dataset, include_incomplete=options.include_incomplete)
    other = other_sample(design, dataset, sample, include_incomplete=options.include_incomplete)
    costs = stage_costs(dataset, sample, other, options)
    stages = Stages(progress, costs | {DRAWING: 2, _WRITING: 0.3})
    results = compute_results(design, dataset, sample, other, options, stages)
    figures = draw_figures(results, stages.begin(DRAWING))

    stages.begin(_WRITING)
    content = _content(dataset, results, options) | {"figures": figures}
    pages = {"report.html": render_page("report/classification.html", **content)}
    if results.by_trial:
        pages["attention.html"] = render_page("report/classification_attention.html", **content)
    tables = {
        name: to_csv(table) for name, table in result_tables(results, exclusions(dataset)).items()
    }
    progress(1, "Done")
    return pages | figures | tables


def _content(dataset: Dataset, results: Results, options: AnalysisOptions) -> dict[str, Any]:
    by_trial = results.by_trial
    return {
        "source": dataset.source,
        "options": options,
        "kind": results.sample.kind,
        "wording": results.wording,
        "data_hash": data_hash(responses_that_count(dataset), _ANALYSED_COLUMNS),
        "by_trial": trial_content(by_trial, results.sample, options) if by_trial else None,
        "why_no_trial_fits": results.why_no_trial_fits,
        **attrition_content(dataset, results.sample.people["outcome"]),
        **design_content(results),
        **effect_content(results),
        **model_content(results),
    }
