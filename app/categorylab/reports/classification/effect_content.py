"""The Bayes factors, arranged for the report's template."""

from itertools import combinations
from typing import Any

import numpy as np

from categorylab.reports.classification.results import Results
from categorylab.reports.phrases import direction

# More columns of differences than this do not fit on the page.
_MOST_PAIRS = 3
# Cramér's V between structure and dimensions. Experiment 1's unbalanced cells have 0.08.
_MOST_ASSOCIATION = 0.15


def effect_content(results: Results) -> dict[str, Any]:
    effects = results.main.effects.values()
    directions = [
        (effect.comparison, direction(effect.log10_bf), effect)
        for effect in effects
        if effect.log10_bf is not None
    ]
    within: dict[str, list[str]] = {"for": [], "against": [], "neither": []}
    for comparison, way, _ in directions:
        if comparison.structure:
            within[way].append(comparison.structure)
    timer_effects = (
        effect
        for comparison, way, effect in directions
        if way == "for" and "timer" in comparison.numerator
    )
    # In a design with one structure, the table would repeat the main effect.
    has_table = any(within.values()) and len(results.design.structures) > 1
    return {
        "effects": results.main.effects,
        "tested": [effect for effect in effects if effect.tested],
        "left_out": [effect for effect in effects if not effect.tested],
        "within": within,
        "within_table": _within_table(results) if has_table else None,
        "confounded": _cells_are_confounded(results),
        "timer_matters": next(timer_effects, None),
    }


def _cells_are_confounded(results: Results) -> bool:
    counts = results.sample.counts.query("analysed > 0")
    table = counts.pivot(index="structure", columns="dimensions", values="analysed").fillna(0)
    shares = table.to_numpy() / table.to_numpy().sum()
    if_unrelated = np.outer(shares.sum(axis=1), shares.sum(axis=0))
    phi_squared = ((shares - if_unrelated) ** 2 / if_unrelated).sum()
    return min(table.shape) > 1 and bool(
        phi_squared > (min(table.shape) - 1) * _MOST_ASSOCIATION**2
    )


def _within_table(results: Results) -> dict[str, Any]:
    numbers = sorted(results.design.dimensions)
    pairs = list(combinations(numbers, 2))
    abridged = len(pairs) > _MOST_PAIRS
    if abridged:
        pairs = [(numbers[0], numbers[-1])]
    estimates = results.main.bayes.estimates.set_index(["subset", "contrast"]).to_dict("index")
    rows = [
        (
            effect.comparison.structure,
            effect,
            [estimates.get((effect.comparison.subset, f"{a} minus {b}")) for a, b in pairs],
        )
        for effect in results.main.effects.values()
        if effect.comparison.structure
    ]
    return {"pairs": pairs, "abridged": abridged, "rows": rows}
