"""The design and who took part, arranged for the report's template."""

from itertools import groupby
from typing import Any

from categorylab.reports.attrition import REASONS
from categorylab.reports.classification.conclusions import Conclusions, compare_effects
from categorylab.reports.classification.results import Results
from categorylab.reports.classification.sample import COUNTS
from categorylab.reports.classification.trial_results import TrialResults
from categorylab.reports.phrases import counted, listed, sentence


def design_content(results: Results) -> dict[str, Any]:
    design, counts = results.design, results.sample.counts
    totals = counts[COUNTS].sum().to_dict()
    by_timer = results.sample.counts_by_timer
    cells = counts if by_timer is None else by_timer
    *fewer, most = sorted(design.dimensions)
    both = results.without_and_with_incomplete
    return {
        "design": design,
        "feature_numbers": listed([*fewer, counted(most, "feature")], "or"),
        "structures": [
            {
                "name": structure.name,
                "predictiveness": _predictiveness(structure.per_feature(most)),
                "in_words": _predictiveness_in_words(structure.per_feature(most)),
                "cells": cells[cells["structure"] == structure.name].to_dict("records"),
            }
            for structure in design.structures
        ],
        "totals": totals,
        "cells_have_timer": by_timer is not None,
        "reasons": [reason for reason in REASONS if totals[reason]],
        "has_empty_cells": bool((counts["analysed"] == 0).any()),
        "timed": _timed(results),
        "check": _incomplete_check(*both, results.by_trial) if both else None,
    }


def _best_and_rest(values: list[float]) -> tuple[list[str], str]:
    *leading, last = [[f"{value:g}" for value in run] for _, run in groupby(values)]
    return [value for run in leading for value in run], last[0]


def _predictiveness(values: list[float]) -> str:
    best, rest = _best_and_rest(values)
    return f"best {', '.join(best)}; the rest {rest}" if best else f"every feature {rest}"


def _predictiveness_in_words(values: list[float]) -> str:
    best, rest = _best_and_rest(values)
    if not best:
        return f"{rest} for every feature"
    which = "feature" if len(best) == 1 else counted(len(best), "feature")
    return f"{listed(best)} for the best {which} and {rest} for the rest"


def _timed(results: Results) -> int | None:
    """How many had the timer. The data outrank the design; None if neither says."""
    blocks = results.sample.blocks
    if "timer" in blocks:
        return int(blocks.drop_duplicates("participant")["timer"].sum())
    return {"on": results.sample.size, "off": 0}.get(results.design.timer)


def _incomplete_check(
    complete: Conclusions, everyone: Conclusions, by_trial: TrialResults | None
) -> dict[str, Any]:
    effects = compare_effects(complete, everyone)
    sizes = complete.sample.size, everyone.sample.size
    models = {
        "the closest model for the most participants": [
            listed(map(sentence, each.closest_models)) for each in (complete, everyone)
        ]
    }
    if by_trial:
        models["the most frequent model, trial by trial"] = [
            sentence(by_trial.most_frequent[size] or "not settled") for size in sizes
        ]
    return {
        "sizes": sizes,
        "moved": sizes[1] - sizes[0],
        "effects": effects.to_dict("records"),
        "models": models,
        "conclusions": len(effects) + len(models),
        "changes": [
            *effects.loc[effects["changed"] == 1, "claim"],
            *(question for question, (one, other) in models.items() if one != other),
        ],
    }
