"""The tables that come with the report, by file name."""

import pandas as pd

from categorylab.reports.attrition import REASONS
from categorylab.reports.classification.conclusions import compare_effects
from categorylab.reports.classification.results import Results
from categorylab.reports.classification.sample import CELL


def result_tables(results: Results, exclusions: pd.DataFrame) -> dict[str, pd.DataFrame]:
    main, sample = results.main, results.sample
    counts = pd.Series(results.best_fit_counts.stack(), name="participants").reset_index()
    analysed = counts.groupby(CELL)["participants"].transform("sum")
    incomplete = sample.people[sample.people["outcome"].isin(REASONS)]
    observed = {
        "participant-counts.csv": sample.counts,
        "incomplete-participants.csv": incomplete.rename(columns={"outcome": "reason"}),
        "learning-curves.csv": results.learning_curves,
        "bayes-factors.csv": main.bayes.table,
        "bayes-factors-left-out.csv": main.bayes.left_out,
        "estimates.csv": main.bayes.estimates,
        "model-fit.csv": results.model_fit,
        "best-fit.csv": main.best_fit,
        "best-fit-counts.csv": counts.assign(share=counts["participants"] / analysed),
    }
    if len(exclusions):
        observed["exclusions.csv"] = exclusions
    if sample.counts_by_timer is not None:
        observed["participant-counts-by-timer.csv"] = sample.counts_by_timer
    if both := results.without_and_with_incomplete:
        observed["incomplete-check.csv"] = compare_effects(*both).drop(columns="claim")
    if by_trial := results.by_trial:
        observed |= {
            "trial-fit.csv": by_trial.fits,
            "trial-checks.csv": by_trial.checks,
            "prior-sensitivity.csv": by_trial.prior_sensitivity,
            "model-frequencies.csv": by_trial.frequencies,
            "fitted-curves.csv": by_trial.curves,
            "fitted-curves-error.csv": by_trial.curve_fit,
            "attention.csv": by_trial.attention.table,
        }
    return {name: table.assign(kind=sample.kind) for name, table in observed.items()} | {
        "model-curves.csv": results.model_curves,
        "confusion.csv": results.confusion,
    }
