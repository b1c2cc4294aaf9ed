"""How often the fit finds the model that a simulated participant followed."""

from collections import Counter
from collections.abc import Sequence
from random import Random

import pandas as pd

from categorylab_models.arguments import checked_integer, checked_number, checked_seed
from categorylab_models.hbm.cells import Cell, Shape, crossed, derived_seed
from categorylab_models.hbm.participant_fit import fit_participants
from categorylab_models.hbm.predictions import Progress, predict
from categorylab_models.hbm.rivals import SORTING_MODELS
from categorylab_models.hbm.sorter import SimulatedSorter

MAX_PARTICIPANTS = 10_000


def recover(
    shapes: Sequence[Shape],
    coherences: Sequence[float],
    supervised: Sequence[bool],
    *,
    participants: int,
    lapse: float,
    seed: int,
    trials: int | None = None,
    progress: Progress | None = None,
) -> pd.DataFrame:
    """A count for every true and chosen model, from `participants` of each true model.

    A participant has one trial of each cell, or `trials` spread over the cells as evenly as can
    be. A coin settles exact ties.
    """
    participants = checked_integer("participants", participants, 1, MAX_PARTICIPANTS)
    lapse = checked_number("lapse", lapse, 0, 1)
    seed = int(checked_seed(seed))
    cells = crossed(shapes, coherences, supervised)
    counts: Counter[tuple[str, str]] = Counter()
    trials = len(cells) if trials is None else checked_integer("trials", trials, 1, 1000)
    rounds, rest = divmod(trials, len(cells))
    for number in range(participants):
        own = [*cells] * rounds + Random(derived_seed(seed, number)).sample(cells, rest)
        counts.update(_one_of_each_model(own, lapse, derived_seed(seed, number)))
        if progress:
            progress((number + 1) / participants)
    rows = [
        (true, chosen, counts[true, chosen]) for true in SORTING_MODELS for chosen in SORTING_MODELS
    ]
    return pd.DataFrame(rows, columns=["true_model", "chosen_model", "count"])


def _one_of_each_model(cells: Sequence[Cell], lapse: float, seed: int) -> list[tuple[str, str]]:
    """The true and the chosen model. All see the same data sets, so most predictions are shared."""
    trials = [cell.draw(cell.seed_for(seed, place)) for place, cell in enumerate(cells)]
    cache: dict[str, bytes] = {}
    outcomes = []
    for number, model in enumerate(SORTING_MODELS):
        sorter = SimulatedSorter(model, derived_seed(seed, number), lapse)
        seen = [sorter.observe(t, cell.supervised) for t, cell in zip(trials, cells, strict=True)]
        predictions = predict(seen, seed=seed, cache=cache)
        own = predictions[predictions["model"] == model]
        choices = own[["trial", "question"]].assign(choice=own["log_odds"].map(sorter.respond))
        fits = fit_participants(predictions.merge(choices).assign(participant=number))
        tied = fits.loc[fits["log_evidence"] == fits["log_evidence"].max(), "model"].tolist()
        outcomes.append((model, Random(derived_seed(seed, number)).choice(tied)))
    return outcomes
