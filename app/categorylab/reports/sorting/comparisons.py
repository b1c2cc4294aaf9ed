"""The tests that the report makes, by name."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal


@dataclass(frozen=True)
class Comparison:
    """One factor's effect, or two factors' interaction, among some of the questions."""

    title: str
    factors: tuple[str, ...]
    among: Mapping[str, object] = field(default_factory=dict)
    # For participants. As in the paper, the model's tests always have two tails.
    tails: Literal[1, 2] = 2
    with_bayes_factor: bool = False


_SUPERVISED: dict[str, object] = {"supervision": "supervised"}
_UNSUPERVISED: dict[str, object] = {"supervision": "unsupervised"}


def _first_asked(title: str, among: dict[str, object]) -> Comparison:
    return Comparison(title, ("order",), among | {"question": 1}, with_bayes_factor=True)


COMPARISONS = {
    "supervision": Comparison("Supervision", ("supervision",), tails=1),
    "order": Comparison("Order", ("order",)),
    "order-supervised": Comparison("Order, supervised", ("order",), _SUPERVISED),
    "order-unsupervised": Comparison("Order, unsupervised", ("order",), _UNSUPERVISED),
    "supervision-by-order": Comparison("Supervision × order", ("supervision", "order")),
    "first-asked": _first_asked("Order, first-asked", {}),
    "first-asked-supervised": _first_asked("Order, first-asked, supervised", _SUPERVISED),
    "first-asked-unsupervised": _first_asked("Order, first-asked, unsupervised", _UNSUPERVISED),
    "coherence": Comparison("Coherence", ("coherence",)),
    "coherence-supervised": Comparison("Coherence, supervised", ("coherence",), _SUPERVISED),
    "coherence-unsupervised": Comparison("Coherence, unsupervised", ("coherence",), _UNSUPERVISED),
    "supervision-by-coherence": Comparison("Supervision × coherence", ("supervision", "coherence")),
    "sort-quality": Comparison("Sort quality", ("sort_quality",), _UNSUPERVISED),
    # Few people have sorts in all three bands, so this test keeps more of them.
    "highest-against-rest": Comparison(
        "Highest band against the rest", ("best_sorts",), _UNSUPERVISED
    ),
    "coherence-best-sorts": Comparison(
        "Coherence, highest band", ("coherence",), _UNSUPERVISED | {"sort_quality": "highest"}
    ),
    "categories": Comparison("Number of categories", ("categories",)),
    "category-size": Comparison("Size of category", ("items_per_category",)),
}

# Those that are made again with the other choice about incomplete participants.
MAIN_COMPARISONS = (
    *("supervision", "order-supervised", "order-unsupervised", "first-asked"),
    *("coherence-supervised", "coherence-unsupervised"),
)
