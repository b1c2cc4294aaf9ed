"""Evidence, lapse and attention against enumeration, and the honesty of the reported error."""

from fractions import Fraction
from itertools import product

import numpy as np
import pytest
from scipy import integrate, stats

from categorylab_models.fitting import attention, fit_trials
from categorylab_models.fitting.checks import _statistics
from categorylab_models.fitting.estimates import filtered_estimate
from categorylab_models.fitting.mismatches import mismatch_table
from categorylab_models.fitting.particles import run_filters
from categorylab_models.fitting.sessions import join_sessions
from categorylab_models.planning.recovery import simulate_session

PRIOR = (1.0, 2.0)


def probability_of_one(model, session, foci):
    """From the printed equations, for a learner whose focus on each trial so far was `foci`."""
    now, x, y = len(foci) - 1, session.features, session.labels
    if model == "rule":
        return int(x[now, foci[-1] // 2] != foci[-1] % 2)
    scores = []
    for label in (0, 1):
        past = [t for t in range(now) if y[t] == label]
        seen = [t for t in past if foci[t] == foci[-1]]
        score = Fraction(len(past) + 1)
        for i in range(x.shape[1]) if model == "optimal" else [foci[-1]]:
            score *= Fraction(sum(int(x[t, i] == x[now, i]) for t in seen) + 1, len(seen) + 2)
        scores.append(score)
    return 0.5 if scores[0] == scores[1] else int(scores[1] > scores[0])


def paths(model, session):
    """Every run of foci and answers, with its probability."""
    options = {"optimal": 1, "limited": 1, "rule": 2}[model]
    options *= 1 if model == "optimal" else session.features.shape[1]
    found = [(1 / options, (focus,), ()) for focus in range(options)]
    for label in session.labels:
        found, earlier = [], found
        for (chance, foci, answers), answer in product(earlier, (0, 1)):
            chance *= abs(1 - answer - probability_of_one(model, session, foci))
            answers = (*answers, answer)
            if chance and answer == label:
                found.append((chance, (*foci, foci[-1]), answers))
            elif chance:
                right = np.equal(answers, session.labels[: len(answers)])
                utility = (1 + np.bincount(foci, right, options)) / (
                    2 + np.bincount(foci, minlength=options)
                )
                for focus, share in enumerate(utility / utility.sum()):
                    found.append((chance * share, (*foci, focus), answers))
    return found


def averaged(trials, mismatches, prior=PRIOR, power=0):
    def integrand(lapse):
        likelihood = (lapse / 2) ** mismatches * (1 - lapse / 2) ** (trials - mismatches)
        return lapse**power * likelihood * stats.beta.pdf(lapse, *prior)

    return integrate.quad(integrand, 0, 1, epsabs=0)[0]


def enumerated(model, session, prior=PRIOR):
    """Log evidence, mean lapse and attention."""
    trials, dimensions = session.features.shape
    moments = np.array([[averaged(trials, m, prior, k) for k in (0, 1)] for m in range(trials + 1)])
    totals, attended = np.zeros(2), np.zeros((trials, dimensions))
    for chance, foci, answers in paths(model, session):
        weights = chance * moments[np.sum(session.responses != answers)]
        totals += weights
        attended[range(trials), np.array(foci[:-1]) // (2 if model == "rule" else 1)] += weights[0]
    return np.log(totals[0]), totals[1] / totals[0], attended / totals[0]


@pytest.mark.parametrize("model", ["rule", "limited"])
@pytest.mark.parametrize(("dimensions", "trials"), [(1, 9), (2, 8), (3, 6)])
def test_the_filter_agrees_with_enumeration(model, dimensions, trials):
    session = simulate_session(model, [0.7] * dimensions, trials, 0.3, seed=trials)
    log_evidence, lapse, attended = enumerated(model, session)
    estimate = filtered_estimate(model, session, PRIOR, 1, 16_384, trace=True)
    assert estimate.log_evidence(PRIOR) == pytest.approx(log_evidence, abs=0.015)
    assert estimate.lapse == pytest.approx(lapse, abs=0.005)
    np.testing.assert_allclose(estimate.attention, attended, atol=0.015)
    np.testing.assert_allclose(attention(join_sessions([session]), model), attended, atol=0.05)
    other = enumerated(model, session, (1, 5))[0]
    assert estimate.log_evidence((1.0, 5.0)) == pytest.approx(other, abs=0.02)


@pytest.mark.parametrize("prior", [PRIOR, (2, 9)])
def test_optimal_random_and_the_guesser_are_exact(prior):
    session = simulate_session("optimal", [0.7, 0.6], 14, 0.3, seed=2)
    fits = fit_trials(join_sessions([session]), lapse_prior=prior).fits.set_index("model")
    exact = fits.loc[["optimal", "random", "guesser"]]
    log_evidence, lapse, _ = enumerated("optimal", session, prior)
    ones = int(session.responses.sum())
    switches = np.count_nonzero(np.diff(session.responses))
    habits = (ones, 14 - ones, switches, switches + 1)  # A repeater's first answer is a coin.
    guesser = np.mean([averaged(14, mismatches, prior) for mismatches in habits])
    assert list(exact.log_evidence) == pytest.approx(
        [log_evidence, 14 * np.log(0.5), np.log(guesser)]
    )
    assert exact.lapse["optimal"] == pytest.approx(lapse)
    assert not exact[["error", "particles", "capped"]].to_numpy().any()


@pytest.mark.parametrize("mismatches", [0, 100, 900])
def test_the_lapse_integral_is_right_for_the_longest_session(mismatches):
    lapses = (np.arange(400_000) + 0.5) / 400_000
    logs = mismatches * np.log(lapses / 2) + (2000 - mismatches) * np.log1p(-lapses / 2)
    expected = np.logaddexp.reduce(logs + np.log(2 * (1 - lapses))) - np.log(lapses.size)
    actual = mismatch_table(PRIOR, 2000).log_likelihood[2000, mismatches]
    assert actual == pytest.approx(expected, abs=1e-4)


@pytest.mark.parametrize("model", ["rule", "limited"])
@pytest.mark.parametrize("size", [4, 8])
def test_even_tiny_filters_are_unbiased(model, size):
    session = simulate_session(model, [0.7] * 3, 6, 0.3, seed=6)
    table = mismatch_table(PRIOR, 6)
    runs = run_filters(model, session, table, np.uint64(1), 40_000, size)
    ratios = np.exp(table.log_evidence(runs.log_probabilities) - enumerated(model, session)[0])
    assert stats.sem(ratios) < 0.01
    assert ratios.mean() == pytest.approx(1, abs=4 * stats.sem(ratios))


def test_the_checks_statistics_are_what_their_names_say():
    session = simulate_session("rule", [0.7] * 5, 131, 0.3, seed=1)
    responses = np.random.default_rng(1).integers(2, size=(9, 131), dtype=np.uint8)
    correct = responses == session.labels
    following = (responses[..., np.newaxis] == session.features).mean(axis=1)
    expected = {
        "accuracy": correct.mean(axis=1),
        "key_share": responses.mean(axis=1),
        "feature_following": np.maximum(following, 1 - following).max(axis=1),
        "improvement": correct[:, 66:].mean(axis=1) - correct[:, :65].mean(axis=1),
        "repeating": (responses[:, 1:] == responses[:, :-1]).mean(axis=1),
        "label_following": (responses[:, 1:] == session.labels[:-1]).mean(axis=1),
    }
    for name, values in _statistics(session, responses).items():
        np.testing.assert_allclose(values, expected.pop(name), atol=1e-12)
    assert not expected


def test_the_reported_error_matches_the_spread_over_seeds():
    cells = product(["rule", "limited"], [[0.9] * 4, [0.9] + [0.5] * 15, [0.7] * 10])
    trials = join_sessions(
        [simulate_session(*cell, 100, 0.15, seed) for seed, cell in enumerate(cells)]
    )
    runs = [fit_trials(trials, seed=seed, models=["rule", "limited"]).fits for seed in range(20)]
    evidence, error, probability = (
        np.array([fits[column] for fits in runs])
        for column in ("log_evidence", "error", "probability")
    )
    ratio = evidence.std(axis=0, ddof=1) / np.sqrt((error**2).mean(axis=0))
    assert 0.7 < ratio[probability.mean(axis=0) > 0.05].mean() < 1.25
    assert ratio.max() < 2
