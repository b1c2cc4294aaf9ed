"""Every figure of the report, as SVG and PDF."""

from collections.abc import Callable
from functools import partial

from matplotlib.figure import Figure

from categorylab.reports.classification import curve_figures, fit_figures
from categorylab.reports.classification.results import Results
from categorylab.reports.figure_style import figure_files, figure_style
from categorylab.reports.progress import StageProgress

DRAWING = "Drawing the figures"


def draw_figures(results: Results, advance: StageProgress) -> dict[str, bytes]:
    drawings: dict[str, Callable[[Results], Figure]] = {
        "learning-curves": curve_figures.learning_curves,
        "learning-curves-models": curve_figures.learning_curves_with_models,
        "model-fit": fit_figures.model_fit,
        "best-fit": fit_figures.best_fit,
    }
    if results.by_trial:
        drawings |= {
            "model-frequencies": partial(fit_figures.model_frequencies, results.by_trial),
            "fitted-curves": partial(curve_figures.fitted_curves, results.by_trial),
        }
    files: dict[str, bytes] = {}
    with figure_style():
        for done, (name, draw) in enumerate(drawings.items(), 1):
            files |= figure_files(name, draw(results))
            advance(done / len(drawings))
    return files
