"""One participant's learning curve and trials, block by block."""

from categorylab.tasks.classification import steps
from categorylab.tasks.classification.design import ClassificationDesign
from categorylab.tasks.classification.plan import in_position_order
from categorylab.tasks.review import Review, RowsOf, by_block
from categorylab.validation import Json


def review(design: ClassificationDesign, rows_of: RowsOf) -> Review:
    trials = (trial | {"seen": _as_seen(trial)} for trial in rows_of(steps.TABLE))
    accuracies = {row["block"]: row["accuracy"] for row in rows_of("classification_blocks")}
    return by_block(trials, design.blocks, design.trials, accuracies)


def _as_seen(trial: Json) -> list[str] | None:
    if not trial["legs"] or not trial["positions"]:
        return None
    return in_position_order(trial["legs"].split(), map(int, trial["positions"].split()))
