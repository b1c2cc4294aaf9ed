"""What the models predict for a design, quickly enough to follow the form."""

from categorylab.reports.classification.curve_figures import models_alone
from categorylab.reports.figure_style import figure_style, to_svg
from categorylab.reports.options import Progress
from categorylab.tasks.classification.design import ClassificationDesign
from categorylab_models import simulate_conditions

# A point's standard error is then about 0.01 at worst, unless the design is too large to afford it.
_RUNS, _FEWEST_RUNS, _AFFORDABLE_TRIALS = 2000, 100, 10_000_000


def predicted_figure(design: ClassificationDesign, progress: Progress) -> bytes:
    conditions = design.conditions()
    affordable = _AFFORDABLE_TRIALS // (len(conditions) * design.trials)
    progress(0.1, "Simulating learners")
    curves = simulate_conditions(
        conditions,
        runs=max(_FEWEST_RUNS, min(_RUNS, affordable)),
        seed=1,
        blocks=design.blocks,
        trials_per_block=design.trials_per_block,
    )
    progress(0.6, "Drawing")
    with figure_style():
        return to_svg(models_alone(design, curves))
