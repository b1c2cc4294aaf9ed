"""One participant's learning curve and trials, block by block."""

from collections import defaultdict
from statistics import fmean

from categorylab.tasks.classification import steps
from categorylab.tasks.classification.design import ClassificationDesign
from categorylab.tasks.classification.plan import in_position_order
from categorylab.tasks.review import Chart, Review, RowsOf, Series, response_times
from categorylab.validation import Json


def review(design: ClassificationDesign, rows_of: RowsOf) -> Review:
    trials = sorted(rows_of(steps.TABLE), key=lambda trial: trial["trial"])
    by_block: defaultdict[int, list[Json]] = defaultdict(list)
    for trial in trials:
        by_block[trial["block"]].append(trial | {"seen": _as_seen(trial)})
    accuracy = {row["block"]: row["accuracy"] for row in rows_of("classification_blocks")}
    accuracy |= {block: fmean(t["correct"] for t in own) for block, own in by_block.items()}
    curve = Series("Right answers", sorted(accuracy.items()))
    return Review(
        [
            Chart("Learning curve", "Block", design.blocks, "share", [curve]),
            response_times(trials, "Trial", design.trials),
        ],
        [{"block": b, "accuracy": accuracy[b], "trials": own} for b, own in by_block.items()],
    )


def _as_seen(trial: Json) -> list[str] | None:
    if not trial["legs"] or not trial["positions"]:
        return None
    return in_position_order(trial["legs"].split(), map(int, trial["positions"].split()))
