"""Predicted power against what subsamples of the paper's Experiment 1 really show.

Run as `python benchmarks/power_check.py experiment-1-blocks.csv`. Prints the table in
docs/power.md.
"""

import argparse
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import pandas as pd

from categorylab_models.planning import default_mixture, power
from categorylab_models.planning.power_curve import outcome_shares
from categorylab_models.statistics import bayes_factor

CONDITIONS = {
    (structure, dimensions): [0.9] + [others] * (dimensions - 1)
    for structure, others in (("all", 0.9), ("intermediate", 0.7), ("single", 0.5))
    for dimensions in (4, 10, 16)
}
COMPARISONS = (
    "structure",
    "dimensions",
    "interaction",
    "dimensions-in-single",
    "dimensions-in-all",
)
SAMPLE_SIZES = (45, 90, 180, 360)
OUTCOMES = ["above_10", "below_tenth"]
MIXTURES = {
    "Default mixture": default_mixture(),
    "Pure Limited": pd.DataFrame({"model": ["limited"], "lapse": 0, "weight": 1}),
    "Pure Rule": pd.DataFrame({"model": ["rule"], "lapse": 0, "weight": 1}),
}


def subsamples(blocks: pd.DataFrame, size: int, repeats: int) -> Iterator[pd.DataFrame]:
    generator = np.random.default_rng(size)
    cells = blocks.drop_duplicates("participant").groupby(["structure", "dimensions"])
    for _ in range(repeats):
        chosen = cells.sample(size // len(CONDITIONS), random_state=generator)
        yield blocks[blocks["participant"].isin(chosen["participant"])]


def observed(blocks: pd.DataFrame, comparison: str, repeats: int) -> pd.DataFrame:
    found = [
        [
            bayes_factor(part, comparison, seed=1).log10_bf
            for part in subsamples(blocks, size, repeats)
        ]
        for size in SAMPLE_SIZES
    ]
    return outcome_shares(np.array(found))


def predicted(mixture: pd.DataFrame, comparison: str, repeats: int) -> pd.DataFrame:
    return power(
        CONDITIONS,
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
    parser.add_argument("--repeats", type=int, default=200)
    arguments = parser.parse_args()
    blocks = pd.read_csv(arguments.blocks)

    print_row("Comparison", "Participants", "Real", *MIXTURES)
    print_row(*["---"] * (3 + len(MIXTURES)))
    results = []
    for comparison in COMPARISONS:
        tables = [observed(blocks, comparison, arguments.repeats)]
        tables += [predicted(each, comparison, arguments.repeats) for each in MIXTURES.values()]
        percent = 100 * np.stack([table[OUTCOMES] for table in tables], axis=1)
        for size, row in zip(SAMPLE_SIZES, percent, strict=True):
            print_row(f"`{comparison}`", size, *(f"{up:.0f} / {down:.0f}" for up, down in row))
        results.append(percent[:, :, 0])

    above = np.concatenate(results)
    for name, misses in zip(MIXTURES, (above[:, 1:] - above[:, :1]).T, strict=True):
        print(
            f"{name}, chance above 10 less the real one: mean {misses.mean():+.0f} points, "
            f"mean absolute {np.abs(misses).mean():.0f}, {misses.min():+.0f} to {misses.max():+.0f}"
        )


if __name__ == "__main__":
    main()
