"""The numbers behind the report."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from hashlib import blake2b
from typing import Any, NamedTuple

import pandas as pd

from categorylab.datasets.dataset import Dataset
from categorylab.errors import InputError
from categorylab.reports import attrition
from categorylab.reports.options import AnalysisOptions
from categorylab.reports.phrases import counted
from categorylab.reports.progress import StageProgress
from categorylab.tasks.choice.design import ChoiceDesign
from categorylab.tasks.choice.fitting import fit_session, probabilities
from categorylab.tasks.choice.parts import Trial
from categorylab.tasks.choice.reading import stimuli_in
from categorylab.tasks.choice.simulation import chances_of, predict
from categorylab.validation import Json
from categorylab_models import fitting, statistics
from categorylab_models.distributed import run_tasks
from categorylab_models.learners import MODELS

# A learner's runs are shared out as if among this many, so that nobody's depend on who else came.
_TYPICAL_CELL = 20


@dataclass(frozen=True)
class Results:
    kind: str
    # Everyone who has not been erased: participant, cell, outcome and analysed.
    people: pd.DataFrame
    # Those of analysed participants.
    trials: pd.DataFrame
    # The models that have curves. The fits can have the guesser too.
    models: list[str]
    learners: list[str]
    # These four have a column `cell`.
    learning_curves: pd.DataFrame
    model_curves: pd.DataFrame
    fits: pd.DataFrame
    frequencies: pd.DataFrame
    overall: pd.DataFrame


class _Session(NamedTuple):
    trials: list[Trial]
    responses: list[int]
    blocks: list[int]


def runs_each(options: AnalysisOptions) -> int:
    return -(-options.runs // _TYPICAL_CELL)


def with_cells(design: ChoiceDesign, rows: pd.DataFrame) -> pd.DataFrame:
    factors = [factor.name for factor in design.factors]
    names = {tuple(levels.values()): cell for cell, levels in design.cells().items()}
    return rows.assign(cell=[names[tuple(row)] for row in rows[factors].astype(object).to_numpy()])


def compute_results(
    design: ChoiceDesign, dataset: Dataset, options: AnalysisOptions, advance: StageProgress
) -> Results:
    kind = dataset.only_kind()
    responses = attrition.responses_that_count(dataset)
    scores = responses.groupby(["participant", "block"])["correct"].agg(["mean", "count"])
    # A block's first few trials are too noisy to compare with a model's mean over all of them.
    blocks = scores.loc[scores["count"] == design.trials_per_block, "mean"]
    people = _people(design, dataset, blocks.index.get_level_values("participant"), options)
    analysed = people.loc[people["analysed"], ["participant", "cell"]]
    whole = analysed.merge(blocks.reset_index(name="accuracy"))
    trials = responses[responses["participant"].isin(analysed["participant"])]
    trials = trials.sort_values(["participant", "trial"], ignore_index=True)

    learners = design.learners() if trials["feedback"].all() else []
    models = [name for name in design.models() if name in learners or name not in design.learners()]
    sessions = {person: _session(design, own) for person, own in trials.groupby("participant")}
    account = partial(_account, design, models, learners, options)
    accounts = dict(zip(sessions, run_tasks(account, sessions.values(), advance), strict=True))
    fits, expected = (
        pd.DataFrame(
            {"participant": who} | row for who, own in accounts.items() for row in own[part]
        )
        for part in (0, 1)
    )
    fits = analysed.merge(fits)
    by_model = whole.drop(columns="accuracy").merge(expected)
    return Results(
        kind=kind,
        people=people,
        trials=trials,
        models=models,
        learners=learners,
        learning_curves=statistics.learning_curves(whole, ["cell"]),
        model_curves=by_model.groupby(["model", "cell", "block"])["accuracy"].mean().reset_index(),
        fits=fits,
        frequencies=fitting.model_frequencies(fits, "cell"),
        overall=fitting.model_frequencies(fits),
    )


def _people(
    design: ChoiceDesign, dataset: Dataset, owners: "pd.Index[Any]", options: AnalysisOptions
) -> pd.DataFrame:
    """`owners` has the participant of each whole block."""
    people = with_cells(design, dataset.participants.sort_values("participant", ignore_index=True))
    done = people["participant"].map(owners.value_counts()).fillna(0)
    outcome = attrition.outcomes(dataset, people, complete=done >= design.blocks)
    analysed = done >= (1 if options.include_incomplete else design.blocks)
    if analysed.any():
        return people[["participant", "cell"]].assign(outcome=outcome, analysed=analysed)
    lack = f"finished a block of {counted(design.trials_per_block, 'trial')}."
    if done.any():
        lack = "done every trial. Include incomplete participants (--include-incomplete)."
    raise InputError(f"{attrition.nobody_has(outcome)} {lack}")


def _session(design: ChoiceDesign, rows: pd.DataFrame) -> _Session:
    shown = zip(stimuli_in(rows, design.features), rows["label"], rows["feedback"], strict=True)
    trials = [Trial(stimulus, int(label), bool(told)) for stimulus, label, told in shown]
    return _Session(trials, rows["response"].tolist(), rows["block"].tolist())


def _account(
    design: ChoiceDesign,
    models: Sequence[str],
    learners: Sequence[str],
    options: AnalysisOptions,
    session: _Session,
) -> tuple[list[Json], list[Json]]:
    """Each model's fit, and its expected accuracy in each block of these very trials."""
    trials, responses, blocks = session
    own_seed = blake2b(repr((options.seed, session)).encode(), digest_size=8).digest()
    predicted = predict(design, models, trials, int.from_bytes(own_seed), runs_each(options))
    # As for the amoebas, the learners have to beat someone who ignores the stimulus.
    guessers = [name for name in fitting.FITTED_MODELS if name not in (*MODELS, *models)]
    rivals = [*learners, *guessers] if learners else []
    fits = fit_session(
        design, trials, responses, predicted, rivals, options.lapse_prior, options.seed
    )
    rows = [
        {"model": model, "log_evidence": fits[model].log_evidence, "probability": probability}
        | fits[model]._asdict()
        for model, probability in probabilities(fits).items()
    ]
    labels = [trial.label for trial in trials]
    right = pd.DataFrame({model: chances_of(labels, each) for model, each in predicted.items()})
    return rows, [
        {"model": model, "block": block, "accuracy": accuracy}
        for model, curve in right.groupby(pd.Series(blocks)).mean().items()
        for block, accuracy in curve.items()
    ]
