"""Predicted power against what subsamples of one of the paper's experiments really show.

Run as `python benchmarks/power_check.py experiment-1-blocks.csv`. Prints the figures of
docs/power.md: the percentage of studies with a Bayes factor above 10 / below 1/10.
"""

import argparse
from pathlib import Path

import numpy as np
import pandas as pd

from categorylab_models.planning import default_mixture, power
from categorylab_models.planning.power_curve import outcome_shares
from categorylab_models.statistics import bayes_factor

BEST_AND_OTHERS = {
    "all": (0.9, 0.9),
    "intermediate": (0.9, 0.7),
    "single": (0.9, 0.5),
    "all-70": (0.7, 0.7),
    "all-80": (0.8, 0.8),
    "all-90": (0.9, 0.9),
}
CELL = ["structure", "dimensions"]
COMPARISONS = ("structure", "dimensions", "interaction")
SAMPLE_SIZES = (45, 90, 180, 360)
OUTCOMES = ["above_10", "below_tenth"]
MIXTURES = {
    "Default": default_mixture(),
    "Pure Limited": pd.DataFrame({"model": ["limited"], "lapse": 0, "weight": 1}),
    "Pure Rule": pd.DataFrame({"model": ["rule"], "lapse": 0, "weight": 1}),
    "Rule and Limited": default_mixture().query("model in ['rule', 'limited']"),
}


def observed(blocks: pd.DataFrame, comparison: str, repeats: int) -> pd.DataFrame:
    cells = blocks.drop_duplicates("participant").groupby(CELL)
    generator = np.random.default_rng(1)

    def log10_bf_of_subsample(size: int) -> float:
        chosen = cells.sample(size // cells.ngroups, random_state=generator)
        subsample = blocks[blocks["participant"].isin(chosen["participant"])]
        return bayes_factor(subsample, comparison, seed=1).log10_bf

    found = [[log10_bf_of_subsample(size) for _ in range(repeats)] for size in SAMPLE_SIZES]
    return outcome_shares(np.array(found))


def predicted(
    blocks: pd.DataFrame, comparison: str, repeats: int, mixture: pd.DataFrame
) -> pd.DataFrame:
    conditions = {}
    for structure, dimensions in sorted(set(blocks[CELL].itertuples(index=False))):
        best, others = BEST_AND_OTHERS[structure]
        conditions[structure, dimensions] = [best] + [others] * (dimensions - 1)
    return power(
        conditions,
        blocks=5,
        trials_per_block=20,
        comparison=comparison,
        sample_sizes=SAMPLE_SIZES,
        mixture=mixture,
        repeats=repeats,
        seed=1,
    )


def print_row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("blocks", type=Path, help="accuracy per participant and block")
    parser.add_argument("--comparisons", nargs="+", default=COMPARISONS)
    parser.add_argument("--repeats", type=int, default=200)
    arguments = parser.parse_args()
    blocks, repeats = pd.read_csv(arguments.blocks), arguments.repeats

    print_row("Comparison", "Participants", "Real", *MIXTURES)
    print_row(*["---"] * (3 + len(MIXTURES)))
    for comparison in arguments.comparisons:
        tables = [observed(blocks, comparison, repeats)]
        tables += [predicted(blocks, comparison, repeats, each) for each in MIXTURES.values()]
        percent = 100 * np.stack([table[OUTCOMES] for table in tables], axis=1)
        for size, row in zip(SAMPLE_SIZES, percent, strict=True):
            print_row(f"`{comparison}`", size, *(f"{up:.0f} / {down:.0f}" for up, down in row))


if __name__ == "__main__":
    main()
