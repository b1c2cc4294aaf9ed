"""What accuracy is broken down by, and what the report calls each level."""

from collections.abc import Iterable
from typing import Any

from categorylab.tasks.sorting.design import SortingDesign

SUPERVISION = ("supervised", "unsupervised")
QUALITIES = ("highest", "middle", "lowest")
# Where a factor's levels are words, the order in which they are shown and subtracted.
_WORD_ORDER = (*SUPERVISION, *QUALITIES, "lower")

NOUNS = {
    "supervision": "supervision",
    "order": "order of question",
    "coherence": "coherence",
    "categories": "number of categories",
    "items_per_category": "size of category",
    "sort_quality": "sort quality",
    "best_sorts": "sort quality",
}


def sort_quality(adjusted_rand_index: float) -> str:
    """The paper's three bands."""
    if adjusted_rand_index > 0.5:
        return "highest"
    return "middle" if adjusted_rand_index > 0 else "lowest"


def in_order(levels: Iterable[Any]) -> list[Any]:
    return sorted(set(levels), key=lambda x: _WORD_ORDER.index(x) if isinstance(x, str) else x)


def design_levels(design: SortingDesign, factor: str) -> list[Any]:
    """Every level that could occur, whether or not it did."""
    fixed = {"order": (1, 2), "sort_quality": QUALITIES, "supervision": design.supervision}
    if factor in fixed:
        return in_order(fixed[factor])
    return in_order(getattr(condition, factor) for condition in design.conditions())


def level_label(factor: str, level: Any) -> str:
    """For an axis or a table."""
    if factor == "coherence":
        return f"{level * 100:.4g}%"
    if factor == "order":
        return "First" if level == 1 else "Second"
    return str(level).capitalize()


def level_phrase(factor: str, level: Any) -> str:
    """To follow "accuracy was 80%"."""
    label = level_label(factor, level).lower()
    return {
        "supervision": f"on {label} trials",
        "order": f"on {label}-order questions",
        "coherence": f"at {label} coherence",
        "categories": f"with {label} categories",
        "items_per_category": f"with {label} items a category",
        "sort_quality": f"after sorts in the {label} band",
        "best_sorts": "after sorts above 0.5" if level == "highest" else "after the other sorts",
    }[factor]
