"""The learning curves and the models' fits to them, arranged for the report's template."""

from typing import Any

from categorylab.reports.classification.results import Results
from categorylab_models.learners import MODELS, describe


def model_content(results: Results) -> dict[str, Any]:
    models = list(MODELS)
    winners = results.best_fit_counts.sum().sort_values(ascending=False, kind="stable")
    by_block = results.sample.blocks.groupby("block")["accuracy"].mean()
    confusion = results.confusion.pivot(index="true_model", columns="chosen_model", values="count")
    shares = confusion.div(confusion.sum(axis="columns"), axis="index").to_dict("index")
    return {
        "models": models,
        "about_models": {model: describe(model) for model in models},
        "accuracy_by_block": list(by_block.items()),
        "has_lone_participants": bool((results.learning_curves["participants"] == 1).any()),
        "fits": _fits(results),
        "best_models": results.main.closest_models,
        "best_count": int(winners.max()),
        "closest_counts": list(winners[winners > 0].items()),
        "confusion": shares,
        "hardest": min(models, key=lambda model: shares[model][model]),
    }


def _fits(results: Results) -> list[dict[str, Any]]:
    fits = []
    for name in results.learning_curves["structure"].unique():
        fit = results.model_fit[results.model_fit["structure"] == name].set_index("model")
        fits.append(
            {"structure": name, "closest": fit["rmse"].idxmin(), "of": fit.to_dict("index")}
        )
    return fits
