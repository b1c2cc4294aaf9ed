"""The numbers behind the report."""

from dataclasses import dataclass

import pandas as pd

from categorylab.reports.kinds import WORDING, Wording
from categorylab.reports.sorting.accuracy import BREAKDOWNS, SCORES, accuracy_table
from categorylab.reports.sorting.comparisons import COMPARISONS, MAIN_COMPARISONS
from categorylab.reports.sorting.confusion import Confusion
from categorylab.reports.sorting.factors import QUALITIES
from categorylab.reports.sorting.findings import Finding, compare, findings_table
from categorylab.reports.sorting.fits import Fits
from categorylab.reports.sorting.sample import Sample
from categorylab.tasks.sorting.design import SortingDesign

_SORT_COLUMNS = [
    *["participant", "trial", "coherence", "categories", "items_per_category"],
    *["adjusted_rand_index", "sort_quality"],
]


@dataclass(frozen=True)
class Results:
    design: SortingDesign
    sample: Sample
    predictions: pd.DataFrame
    fits: Fits
    confusion: Confusion
    # By the names in BREAKDOWNS.
    accuracy: dict[str, pd.DataFrame]
    # By source, and then by the names in COMPARISONS.
    findings: dict[str, dict[str, Finding]]
    # test, complete_only, with_incomplete, changed. Empty unless both samples exist and differ.
    incomplete_check: pd.DataFrame

    @property
    def wording(self) -> Wording:
        return WORDING[self.sample.kind]

    def tables(self, exclusions: pd.DataFrame) -> dict[str, pd.DataFrame]:
        findings = (each for by_name in self.findings.values() for each in by_name.values())
        tables = {
            "participants-analysed": self.sample.people,
            **({"exclusions": exclusions} if len(exclusions) else {}),
            **{f"accuracy-{name}": table for name, table in self.accuracy.items()},
            "tests": findings_table(findings),
            "incomplete-check": self.incomplete_check,
            "sort-scores": self.sample.sorts[_SORT_COLUMNS],
            "predictions": self.predictions,
            "trial-fit": self.fits.each,
            "model-frequencies": self.fits.frequencies,
            "confusion": self.confusion.table(),
        }
        return {f"{name}.csv": each.assign(kind=self.sample.kind) for name, each in tables.items()}


def compute_results(
    design: SortingDesign,
    sample: Sample,
    predictions: pd.DataFrame,
    fits: Fits,
    confusion: Confusion,
) -> Results:
    of_hbm = predictions.loc[predictions["model"] == "hbm", "p_correct"]
    questions = sample.questions.assign(p_correct=of_hbm.to_numpy())
    return Results(
        design=design,
        sample=sample,
        predictions=predictions,
        fits=fits,
        confusion=confusion,
        accuracy={name: accuracy_table(questions, each) for name, each in BREAKDOWNS.items()},
        findings={
            source: {name: compare(name, questions, source) for name in COMPARISONS}
            for source in SCORES
        },
        incomplete_check=_incomplete_check(sample),
    )


def summarise_sorts(sorts: pd.DataFrame) -> dict[str, float]:
    """Sorts count equally here, as in the paper's percentages."""
    return {
        "sorts": len(sorts),
        "adjusted_rand_index": sorts["adjusted_rand_index"].mean(),
        **{quality: (sorts["sort_quality"] == quality).mean() for quality in QUALITIES},
    }


def _incomplete_check(sample: Sample) -> pd.DataFrame:
    rows = []
    if 0 < len(sample.of_finishers) < len(sample.of_everyone):
        for name in MAIN_COMPARISONS:
            pair = [
                compare(name, each, "participants")
                for each in (sample.of_finishers, sample.of_everyone)
            ]
            if any(finding.test for finding in pair):
                without, including = (finding.conclusion for finding in pair)
                rows.append((name, without, including, without != including))
    return pd.DataFrame(rows, columns=["test", "complete_only", "with_incomplete", "changed"])
