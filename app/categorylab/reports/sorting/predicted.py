"""What the model predicts for a design, quickly enough to follow the form."""

from categorylab.reports.figure_style import figure_style, to_svg
from categorylab.reports.options import Progress
from categorylab.reports.sorting.accuracy_figures import model_alone
from categorylab.tasks.sorting.design import SortingDesign
from categorylab.tasks.sorting.simulation import simulate

# Over all conditions, since each point is a mean over many of them.
_DATA_SETS = 600


def predicted_figure(design: SortingDesign, progress: Progress) -> bytes:
    table = simulate(design, _DATA_SETS // len(design.conditions()), 1, progress)
    table["supervision"] = table["supervised"].map({1: "supervised", 0: "unsupervised"})
    with figure_style():
        return to_svg(model_alone(design, table))
