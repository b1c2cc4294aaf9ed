"""The results, arranged as the report's template shows them."""

from itertools import groupby
from typing import Any

from categorylab.reports.classification.results import Results
from categorylab.tasks.classification.design import Structure
from categorylab_models.learners import MODELS


def page_content(results: Results) -> dict[str, Any]:
    design, counts, models = results.design, results.sample.counts, list(MODELS)
    winners = results.best_fit_counts.sum()
    by_block = results.sample.blocks.groupby("block")["accuracy"].mean()
    confusion = results.confusion.pivot(index="true_model", columns="chosen_model", values="count")
    confusion = confusion.div(confusion.sum(axis="columns"), axis="index").loc[models, models]
    return {
        "design": design,
        "models": models,
        "wording": results.wording,
        "kind": results.sample.kind,
        "totals": counts[["started", "incomplete", "analysed"]].sum().to_dict(),
        "structures": [
            {
                "name": structure.name,
                "predictiveness": _predictiveness(structure, max(design.dimensions)),
                "cells": counts[counts["structure"] == structure.name].to_dict("records"),
            }
            for structure in design.structures
        ],
        "accuracy_by_block": list(by_block.items()),
        "has_empty_cells": bool((counts["analysed"] == 0).any()),
        "has_lone_participants": bool((results.learning_curves["participants"] == 1).any()),
        "fits": _fits(results),
        "best_models": winners.index[winners == winners.max()].tolist(),
        "best_count": int(winners.max()),
        "confusion": confusion.to_dict("index"),
    }


def _predictiveness(structure: Structure, dimensions: int) -> str:
    values = structure.per_feature(dimensions)
    *leading, (last, _) = runs = [(value, len(list(run))) for value, run in groupby(values)]
    if len(runs) == 1:
        return f"every feature {last:g}"
    best = ", ".join(f"{value:g}" for value, length in leading for _ in range(length))
    return f"best {best}; the rest {last:g}"


def _fits(results: Results) -> list[dict[str, Any]]:
    fits = []
    for name in results.learning_curves["structure"].unique():
        fit = results.model_fit[results.model_fit["structure"] == name].set_index("model")
        fits.append(
            {"structure": name, "closest": fit["rmse"].idxmin(), "of": fit.to_dict("index")}
        )
    return fits
