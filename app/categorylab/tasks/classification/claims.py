"""What each Bayes factor is evidence for, in words."""

from categorylab.tasks.classification.design import ClassificationDesign
from categorylab_models.statistics.bayes.comparisons import (
    Comparison,
    named_comparisons,
    tested_variables,
)

# Each completes "evidence for".
_CLAIMS = {
    "block": "a change in accuracy over blocks",
    "structure": "an effect of category structure",
    "learning-rate": "a difference in learning rate between structures",
    "dimensions": "an effect of the number of features",
    "dimensions-given-structure": "an effect of the number of features, allowing for structure",
    "dimensions-or-structure": "the number of features being a better predictor than structure",
    "interaction": "an interaction between structure and the number of features",
    "dimensions-and-interaction": "the number of features and its interaction adding to structure",
    "timer": "an effect of the timer",
    "timer-given-conditions": "an effect of the timer, allowing for the conditions",
}


def claim_of(name: str, comparison: Comparison) -> str:
    return _CLAIMS.get(name) or f"{_CLAIMS['dimensions']} in “{comparison.structure}”"


def testable_claims(design: ClassificationDesign) -> dict[str, str]:
    """Those whose power can be simulated, by name, with the paper's main question first."""
    # The learners ignore the timer, and level off too soon to predict slopes over blocks.
    levels = {"structure": len(design.structures), "dimensions": len(design.dimensions)}
    comparisons = named_comparisons(structure.name for structure in design.structures)
    first = {"interaction": 0, "dimensions": 1, "structure": 2}
    testable = {}
    for name in sorted(comparisons, key=lambda name: first.get(name, len(first))):
        comparison = comparisons[name]
        if design.blocks > 1 and all(
            levels.get(each, 0) > 1 for each in tested_variables(comparison)
        ):
            testable[name] = claim_of(name, comparison)
    return testable
