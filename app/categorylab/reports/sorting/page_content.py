"""The results, arranged as the report's template shows them."""

import math
from collections import defaultdict
from typing import Any

from categorylab.reports.attrition import OUTCOMES, REASONS
from categorylab.reports.phrases import stated_bayes_factor
from categorylab.reports.sorting.accuracy import SCORES
from categorylab.reports.sorting.comparisons import COMPARISONS
from categorylab.reports.sorting.factors import design_levels, in_order, level_label
from categorylab.reports.sorting.findings import ALPHA, Finding
from categorylab.reports.sorting.fit_content import fit_content
from categorylab.reports.sorting.results import Results, summarise_sorts
from categorylab.reports.sorting.sentences import about_model, about_participants, statistic

_REASONS = {
    "screened_out": "screened out",
    "dropped": "dropped out",
    "active": "still taking part",
    "stopped": "chose to stop",
    "missing_rows": "with rows missing",
}


def page_content(results: Results, gone: dict[str, int]) -> dict[str, Any]:
    design, people = results.design, results.sample.people
    analysed, incomplete = int(people["analysed"].sum()), people[people["outcome"].isin(REASONS)]
    reasons = incomplete["outcome"].map(_REASONS)
    counts, sizes = (design_levels(design, name) for name in ("categories", "items_per_category"))
    return {
        "design": design,
        "wording": results.wording,
        "kind": results.sample.kind,
        "coherence_levels": [level_label("coherence", level) for level in sorted(design.coherence)],
        "shapes": [_shape_label(*shape) for shape in _shapes(results)],
        "shapes_are_crossed": len(design.shapes) == len(counts) * len(sizes),
        "started": len(people) + sum(gone.values()),
        "analysed": analysed,
        "outcomes": people["outcome"].value_counts().reindex(OUTCOMES, fill_value=0).to_dict()
        | gone,
        "incomplete": len(incomplete),
        "incomplete_with_answers": bool(incomplete["questions"].any()),
        "reasons": [f"{n:,} {reason}" for reason, n in reasons.value_counts().sort_index().items()],
        "check": results.incomplete_check.to_dict("records"),
        "questions": len(results.sample.questions),
        "overall": _overall(results),
        "sorts": _sorts(results),
        "by_shape": _by_shape(results),
        "alpha": ALPHA,
        "titles": {name: comparison.title for name, comparison in COMPARISONS.items()},
        "sentences": _sentences(results, analysed),
        **_tests(results),
        "fits": fit_content(results),
    }


def _overall(results: Results) -> dict[str, dict[str, float]]:
    table = results.accuracy["supervision"]
    means = table.set_index(["supervision", "source"])["accuracy"].to_dict()
    return {
        level: {source: means[level, source] for source in SCORES}
        for level in in_order(table["supervision"])
    }


def _sentences(results: Results, analysed: int) -> dict[str, tuple[str, str]]:
    return {
        name: (text, about_model(results.findings["model"][name]))
        for name, finding in results.findings["participants"].items()
        if (text := about_participants(finding, analysed))
    }


def _sorts(results: Results) -> list[dict[str, Any]]:
    """A row for each level of coherence, and then one for them all."""
    sorts = results.sample.sorts
    groups = [(level_label("coherence", level), rows) for level, rows in sorts.groupby("coherence")]
    groups += [("All", sorts)] if groups else []
    return [{"label": label, **summarise_sorts(rows)} for label, rows in groups]


def _shapes(results: Results) -> list[tuple[int, int]]:
    return sorted((shape.categories, shape.items_per_category) for shape in results.design.shapes)


def _shape_label(categories: int, items_per_category: int) -> str:
    return f"{categories}\xa0×\xa0{items_per_category}"


def _by_shape(results: Results) -> dict[str, list[float]]:
    keys = ["categories", "items_per_category", "supervision", "source"]
    means = results.accuracy["shape"].set_index(keys)["accuracy"].to_dict()
    columns = [(level, source) for level in _overall(results) for source in SCORES]
    return {
        _shape_label(*shape): [means.get((*shape, *column), math.nan) for column in columns]
        for shape in _shapes(results)
    }


def _tests(results: Results) -> dict[str, Any]:
    rows, left_out = [], defaultdict(list)
    for name, comparison in COMPARISONS.items():
        pair = [results.findings[source][name] for source in SCORES]
        if any(finding.test for finding in pair):
            cells = [{"text": _cell(each), "significant": each.significant} for each in pair]
            rows.append(
                {"title": comparison.title, "participants": pair[0].participants, "cells": cells}
            )
        else:
            left_out[pair[0].left_out].append(comparison.title)
    return {"tests": rows, "left_out": left_out}


def _cell(finding: Finding) -> str:
    if finding.test is None:
        return f"Left out: {finding.left_out}"
    if finding.log10_bf is None:
        return statistic(finding.test)
    return f"{statistic(finding.test)}, {stated_bayes_factor(finding.log10_bf)}"
