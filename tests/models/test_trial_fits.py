import re
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
from pandas.testing import assert_frame_equal

from categorylab_models.distributed import cluster
from categorylab_models.fitting import attention, estimates, fit_trials, fitted_curves, winners
from categorylab_models.fitting.sessions import join_sessions
from categorylab_models.learners import MODELS, Learner
from categorylab_models.planning.recovery import simulate_session
from categorylab_models.simulation.kernel import seed_of_run
from categorylab_models.simulation.replay import replay
from shared_data import real_data

SINGLE = [0.9, 0.5, 0.5, 0.5]
SESSION = simulate_session("optimal", SINGLE, 100, 0.1, seed=1)


def answering(responses):
    return join_sessions([replace(SESSION, responses=np.asarray(responses, np.uint8))])


@pytest.fixture(scope="module")
def trials():
    sessions = [simulate_session(MODELS[n % 4], [0.8] * (3 + n), 100, 0.1, n) for n in range(8)]
    return join_sessions(sessions).assign(block=lambda table: (table.trial - 1) // 20 + 1)


@pytest.fixture(scope="module")
def result(trials):
    return fit_trials(trials)


def test_simulated_learners_are_identified_and_described(result):
    assert list(winners(result.fits).model) == [*MODELS, *MODELS]
    assert result.checks.described.all()
    np.testing.assert_allclose(result.fits.groupby("participant").probability.sum(), 1)


@pytest.mark.parametrize("model", MODELS)
def test_a_replayed_learner_answers_as_a_bot_does(model):
    _, (answers,) = replay(model, SESSION.features, SESSION.labels, np.uint64(3), 1)
    with np.errstate(over="ignore"):
        bot = Learner(model, 4, seed_of_run(np.uint64(3), 0))
    for features, label, answer in zip(SESSION.features, SESSION.labels, answers, strict=True):
        assert bot.predict(features) == answer
        bot.update(features, label)


def test_a_fit_depends_on_the_seed_and_the_persons_own_trials_alone(trials, result, monkeypatch):
    monkeypatch.setenv("NUMBA_NUM_THREADS", "1")
    own = trials[trials.participant == 2].sample(frac=1, random_state=1).assign(participant="b")
    expected = result.fits.query("participant == 2").reset_index(drop=True).assign(participant="b")
    assert_frame_equal(fit_trials(own).fits, expected, check_exact=True)
    assert not fit_trials(own, seed=2).fits.equals(expected)


def test_a_cluster_gives_identical_fits(trials, result, dask_address):
    with cluster(dask_address):
        remote = fit_trials(trials)
    assert_frame_equal(remote.fits, result.fits, check_exact=True)
    assert_frame_equal(remote.checks, result.checks, check_exact=True)


@pytest.mark.parametrize("responses", [[0] * 100, [1] * 100, ([0] * 25 + [1] * 25) * 2])
def test_one_key_or_long_runs_are_the_guesser(responses):
    result = fit_trials(answering(responses))
    assert list(winners(result.fits).model) == ["guesser"]
    assert np.isfinite(result.fits.log_evidence).all()
    assert result.checks.described.all()


@pytest.mark.parametrize("responses", [[0, 1] * 50, 1 - SESSION.labels, SESSION.features[:, 2]])
def test_alternating_contrary_and_stubborn_people_are_not_described(responses):
    assert not fit_trials(answering(responses)).checks.described.any()


@pytest.mark.parametrize("length", [1, 2, 128, 2000])
def test_sessions_of_any_length_are_fitted(length):
    trials = join_sessions([simulate_session("optimal", [0.7] * 16, length, 0.1, seed=1)])
    fits = fit_trials(trials).fits
    assert np.isfinite(fits[["log_evidence", "probability", "error"]]).all(axis=None)
    assert list(fits.model[fits.lapse.isna()]) == ["random"]


def test_no_participants_give_empty_tables(trials, result):
    empty = fit_trials(trials.iloc[:0])
    assert list(empty.fits) == list(result.fits)
    assert empty.checks.empty
    assert fitted_curves(trials.iloc[:0], empty.fits).empty


def test_a_fit_that_runs_out_of_particles_is_marked(trials, monkeypatch):
    monkeypatch.setattr(estimates, "SIZES", (4,))
    fits = fit_trials(trials[trials.participant == 6], models=["rule"]).fits
    assert (fits.capped.item(), fits.particles.item()) == (True, 64)


def test_prior_sensitivity_counts_the_winners_that_a_refit_changes():
    trials = join_sessions([simulate_session("optimal", SINGLE, 40, 0.7, n) for n in range(30)])
    base, *others = (
        fit_trials(trials, lapse_prior=prior, models=["optimal", "random", "guesser"])
        for prior in [(1, 2), (1, 1), (1, 5)]
    )
    changed = [sum(winners(base.fits).model != winners(other.fits).model) for other in others]
    assert list(base.prior_sensitivity.winners_changed) == changed
    assert any(changed)


def test_real_participants_are_fitted_precisely():
    trials = pd.read_csv(real_data("experiment-1-pilot-trials.csv"))
    fits = fit_trials(trials.groupby("participant").filter(lambda own: len(own) == 100)).fits
    assert fits.participant.nunique() == 40
    assert (fits.query("probability > 0.05 and not capped").error <= 0.3).all()
    assert fits[fits.capped].participant.nunique() <= 4


def test_attention_finds_the_feature_that_was_followed():
    trials = answering(SESSION.features[:, 0])
    attended = attention(trials, "rule")
    np.testing.assert_allclose(attended.sum(axis="columns"), 1)
    assert attended.feature_1.mean() > 0.85
    np.testing.assert_allclose(attention(trials, "optimal"), 1)
    assert not attention(trials, "guesser").any(axis=None)


def test_fitted_curves_follow_each_persons_own(trials, result):
    curves = fitted_curves(trials.sample(frac=1, random_state=1), result.fits)
    curves = curves.set_index(["participant", "block"]).sort_index()
    observed = (trials.label == trials.response).groupby([trials.participant, trials.block]).mean()
    np.testing.assert_allclose(curves.observed, observed)
    means = curves.groupby("model")[["observed", "simulated"]].mean()
    np.testing.assert_allclose(means.simulated, means.observed, atol=0.08)


def test_the_excluded_are_left_out(trials, result):
    marked = trials[trials.participant < 3].assign(excluded=lambda table: table.participant - 1)
    assert_frame_equal(fit_trials(marked).fits, result.fits.query("participant == 1"))
    assert set(fitted_curves(marked, result.fits).participant) == {1}


def test_a_notebook_shows_each_table_under_its_name(result):
    assert re.findall("<h4>(.*?)</h4><table", result._repr_html_()) == [
        ".fits",
        ".prior_sensitivity",
        ".checks",
    ]


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda t: fit_trials(t.drop(columns="label")), "lacks these columns: label"),
        (lambda t: fit_trials(t.drop(columns="feature_2")), "participant 1: feature_2 must be"),
        (lambda t: fit_trials(t.assign(response="left")), "response must be 0 or 1.*trial 1 "),
        (lambda t: fit_trials("trials.csv"), "must be a data frame, not str"),
        (lambda t: fit_trials(t.assign(trial=1)), "a number of its own"),
        (lambda t: fit_trials(t.assign(dimensions=17)), "dimensions"),
        (lambda t: fit_trials(t.assign(participant=None)), "no participant"),
        (lambda t: fit_trials(pd.concat([t] * 21)), "at most 2,000"),
        (lambda t: fit_trials(t, seed=-1), "seed"),
        (lambda t: fit_trials(t, lapse_prior=(0, 1)), "lapse prior"),
        (lambda t: fit_trials(t, lapse_prior=3), "lapse prior"),
        (lambda t: fit_trials(t, models=["psychic"]), "unknown model"),
        (lambda t: fit_trials(t, models=[]), "one or more"),
        (lambda t: attention(t, "rule"), "one participant"),
        (lambda t: fitted_curves(t, fit_trials(t.head(3)).fits), "lacks participant 2"),
    ],
)
def test_bad_input_is_named(trials, call, message):
    with pytest.raises(ValueError, match=message):
        call(trials)
