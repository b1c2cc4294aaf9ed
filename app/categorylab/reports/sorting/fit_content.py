"""The model fits, arranged as the report's template shows them."""

from typing import Any

from categorylab.reports.phrases import percent
from categorylab.reports.sorting import confusion
from categorylab.reports.sorting.fits import leading, log_evidence
from categorylab.reports.sorting.results import Results
from categorylab.tasks.sorting.model_names import MODEL_NAMES

# The least Bayes factor that counts as moderate evidence.
_CLEAR_FACTOR = 3
# Halfway between guessing which of two models is true and knowing it.
_TOLD_APART = 0.75


def fit_content(results: Results) -> dict[str, Any]:
    each, evidence = results.fits.each, log_evidence(results.fits.each)
    leads, clear = leading(evidence).sum(), leading(evidence, _CLEAR_FACTOR).sum()
    by_model = each.groupby("model")
    models = results.fits.frequencies.set_index("model").assign(
        leads=leads,
        clearly=clear,
        probability=by_model["probability"].mean(),
        unconverged=by_model["unconverged"].sum(),
    )
    labels = {model: name.label for model, name in MODEL_NAMES.items()}
    told_apart = sorted(results.confusion.told_apart.items(), key=lambda pair: pair[1])
    pairs = [f"{labels[a]} and {labels[b]} ({percent(share)})" for (a, b), share in told_apart]
    recognised = {model: results.confusion.shares[model][model] for model in labels}
    return {
        "names": MODEL_NAMES,
        "models": models.to_dict("index"),
        "leaders": [labels[model] for model in leads.index[leads == leads.max()]],
        "leading_count": int(leads.max()),
        "clearly_leading_count": int(clear.iloc[int(leads.argmax())]),
        "has_ties": int(leads.sum()) > len(evidence),
        "clear_count": int(clear.sum()),
        "clear_factor": _CLEAR_FACTOR,
        "largest_error": each["error"].max(),
        "changes": results.fits.changes,
        "confusion": results.confusion,
        "simulated_lapse": confusion.LAPSE,
        "threshold": _TOLD_APART,
        "alike": [
            pair for pair, (_, share) in zip(pairs, told_apart, strict=True) if share < _TOLD_APART
        ],
        "often_missed": [
            f"{percent(share)} for {labels[model]}"
            for model, share in recognised.items()
            if share < _TOLD_APART
        ],
        "closest": pairs[0],
    }
