"""The report's trial-level fits, on learners whose model is known."""

import base64
import io
import re
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
from matplotlib.image import imread

from categorylab.datasets.dataset import Dataset
from categorylab.reports.classification.attention import trace_attention
from categorylab.reports.classification.trial_results import why_no_trial_fits
from categorylab.reports.options import AnalysisOptions
from categorylab_models import fitting
from categorylab_models.learners import Learner
from categorylab_models.stimuli import draw_trials
from report_files import build, prose, table, words

RULE_LEARNERS, ONE_KEY, ALWAYS_WRONG, DROPOUT = range(1, 13), 13, 14, 15
TABLES = ["trial-fit", "trial-checks", "prior-sensitivity", "model-frequencies", "attention"]
TABLES += ["fitted-curves", "fitted-curves-error"]


@pytest.fixture(scope="module")
def design(make_design):
    structures = [{"name": "single", "predictiveness": [0.8, 0.5]}]
    return make_design(structures=structures, dimensions=[3, 4], trials_per_block=30)


def session(design, person):
    dimensions = 3 + person % 2
    labels, features = draw_trials(design.conditions()["single", dimensions], design.trials, person)
    learner, responses = Learner("rule", dimensions, seed=person), []
    for label, values in zip(labels, features, strict=True):
        responses.append(learner.predict(values))
        learner.update(values, label)
    odd = {ONE_KEY: 1, ALWAYS_WRONG: 1 - labels}
    trials = pd.DataFrame(features).rename(columns=lambda index: f"feature_{index + 1}")
    trials = trials.assign(label=labels, response=odd.get(person, responses))
    return trials.assign(
        participant=person,
        kind="simulated",
        structure="single",
        dimensions=dimensions,
        trial=trials.index + 1,
        block=trials.index // design.trials_per_block + 1,
        correct=(trials["label"] == trials["response"]).astype(int),
    )[: 40 if person == DROPOUT else None]


def dataset(design, people):
    trials = pd.concat([session(design, person) for person in people], ignore_index=True)
    who = trials[["participant", "kind", "structure", "dimensions"]].drop_duplicates()
    return Dataset("bots", who, trials)


@pytest.fixture(scope="module")
def data(design):
    return dataset(design, range(1, DROPOUT + 1))


@pytest.fixture(scope="module")
def reported():
    return []


@pytest.fixture(scope="module")
def files(design, data, reported):
    return build(design, data, lambda *report: reported.append(report))


def test_the_generating_model_is_found(files):
    fits = table(files, "trial-fit")
    assert list(fits)[:5] == ["participant", "model", "log_evidence", "probability", "lapse"]
    assert {"error", "capped", "described"} <= set(fits)
    winners = fitting.winners(fits).set_index("participant")["model"]
    assert list(winners.index) == [*RULE_LEARNERS, ONE_KEY, ALWAYS_WRONG]
    assert winners[ONE_KEY] == "guesser"
    assert "Rule is the most frequent model, trial by trial." in prose(files)
    assert f"Rule for {(winners == 'rule').sum()} participants" in prose(files)


def test_frequencies_are_given_for_each_condition_and_for_everyone(files):
    groups = table(files, "model-frequencies").groupby(["structure", "dimensions"], dropna=False)
    assert groups["participants"].first().tolist() == [14, 7, 7]
    assert groups["protected_exceedance"].sum().tolist() == pytest.approx([1, 1, 1], abs=1e-4)


def test_someone_whom_no_model_describes_is_named(files):
    fits = table(files, "trial-fit")
    assert not fits.loc[fits["participant"] == ALWAYS_WRONG, "described"].any()
    assert re.search(rf"\b{ALWAYS_WRONG}\), the responses are unlike", prose(files))


def test_fits_that_hit_the_cap_are_named(design, monkeypatch):
    fit_trials = fitting.fit_trials

    def cap_the_second(*arguments, **options):
        fitted = fit_trials(*arguments, **options)
        return replace(fitted, fits=fitted.fits.assign(capped=fitted.fits["participant"] == 2))

    monkeypatch.setattr(fitting, "fit_trials", cap_the_second)
    files = build(design, dataset(design, [1, 2]))
    assert "For 1 of 2 (participant 2), the particle filter hit its cap" in prose(files)
    assert prose(files, "attention.html").count("capped") == 1


def test_fitted_curves_are_compared_with_the_learning_curves(files):
    curves = table(files, "fitted-curves")
    assert curves["observed"].tolist() == table(files, "learning-curves")["accuracy"].tolist()
    error = np.sqrt(((curves["observed"] - curves["simulated"]) ** 2).mean())
    assert table(files, "fitted-curves-error")["rmse"].iloc[-1] == pytest.approx(error, abs=1e-5)
    assert f"by an RMSE of {error:.3f}" in prose(files)


def test_simulated_participants_are_marked_in_every_file(files):
    warning = "Simulated participants, not real people"
    assert warning in prose(files, "attention.html")
    assert warning in words(files["model-frequencies.svg"])
    assert warning in words(files["fitted-curves.svg"])
    assert {kind for name in TABLES for kind in table(files, name)["kind"]} == {"simulated"}


def test_progress_moves_forward_with_each_participant(files, reported):
    shares = [share for share, _ in reported]
    assert shares == sorted(shares)
    assert (shares[0], shares[-1]) == (0, 1)
    for stage in ("Fitting the models trial by trial", "Tracing attention"):
        assert len({share for share, doing in reported if doing == stage}) > len(RULE_LEARNERS)


def test_the_order_of_rows_makes_no_difference(design, data, files):
    shuffled = Dataset(data.source, data.participants[::-1], data.responses[::-1])
    assert build(design, shuffled) == files


def test_one_incomplete_participant_is_fitted_under_the_chosen_prior(design):
    data = dataset(design, [DROPOUT])
    files = build(design, data, include_incomplete=True, lapse_prior=(1, 5))
    expected = fitting.fit_trials(data.responses, lapse_prior=(1, 5)).fits["log_evidence"]
    assert table(files, "trial-fit")["log_evidence"].tolist() == pytest.approx(expected, abs=1e-3)
    assert table(files, "fitted-curves")["block"].tolist() == [1]
    assert "The fits use Beta(1, 5)." in prose(files)
    assert not re.search(r"(under|or) Beta\(1, 5\)", prose(files))
    assert "most probable model of the one participant" in prose(files)
    assert not re.search(r"\b(nan|None)\b", prose(files))


def test_everyone_has_a_picture_and_its_numbers(files):
    pictures = re.findall(r"image/png;base64,([^\"]+)", files["attention.html"].decode())
    assert [imread(io.BytesIO(base64.b64decode(each))).shape[1] for each in pictures] == [60] * 14
    shares = table(files, "attention").set_index(["participant", "trial"]).filter(like="feature")
    assert ONE_KEY not in shares.index
    assert shares.loc[1].sum(axis="columns").tolist() == pytest.approx([1] * 60, abs=0.03)


def test_a_picture_darkens_the_leg_that_was_followed_and_marks_errors(design):
    trials = session(design, 2)
    trials["response"] = trials["label"] = trials["feature_2"]
    trials["correct"] = (trials["trial"] != 10).astype(int)
    winners = pd.DataFrame({"participant": [2], "model": ["rule"]})
    traced = trace_attention(trials, winners, 80, AnalysisOptions(), lambda share: None)
    picture = imread(io.BytesIO(traced.pictures[2]))[..., :3].mean(axis=2)
    first, second, third = picture[[10, 32, 54], 30]
    assert second < 0.3 < 0.9 < min(first, third)
    assert np.flatnonzero(picture[-1] < 1).tolist() == [9]
    assert (picture[:, 60:] == 1).all()


@pytest.mark.parametrize(
    ("columns", "reason"),
    [("label", "both the label"), ("feature_.", "not give the features"), ("feature_4", "some")],
)
def test_trials_that_cannot_be_fitted_say_why(data, columns, reason):
    trials = data.responses
    assert why_no_trial_fits(trials) is None
    assert reason in why_no_trial_fits(trials.drop(columns=trials.filter(regex=columns).columns))
