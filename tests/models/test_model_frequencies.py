import numpy as np
import pandas as pd
import pytest
from scipy import special

from categorylab_models.fitting import model_frequencies


def clear_cases(counts):
    """People whose model is beyond doubt, for whom the posterior is exactly Dirichlet."""
    rows = [
        (person, f"model {model}", 0.0 if model == true else -1000.0)
        for person, true in enumerate(np.repeat(range(len(counts)), counts))
        for model in range(len(counts))
    ]
    return pd.DataFrame(rows, columns=["participant", "model", "log_evidence"])


def test_clear_cases_match_the_dirichlet_posterior():
    result, posterior = model_frequencies(clear_cases([6, 3, 1])), np.array([7, 4, 2])
    draws = np.random.default_rng(1).dirichlet(posterior, 400_000)
    exceedance = np.bincount(draws.argmax(axis=1)) / len(draws)
    unequal = 2 * special.gamma(posterior).prod() / special.gamma(13)
    risk = 3.0**-10 / (3.0**-10 + unequal)
    np.testing.assert_allclose(result.frequency, posterior / 13)
    np.testing.assert_allclose(result.omnibus_risk, risk)
    np.testing.assert_allclose(result.exceedance, exceedance, atol=0.003)
    protected = (1 - risk) * exceedance + risk / 3
    np.testing.assert_allclose(result.protected_exceedance, protected, atol=0.003)


def test_equal_evidence_favours_no_model():
    result = model_frequencies(clear_cases([5, 5]).assign(log_evidence=-70.0))
    np.testing.assert_allclose(result[["frequency", "protected_exceedance"]], 0.5)


def test_groups_are_analysed_apart():
    fits = pd.concat([clear_cases([8, 0]).assign(cell="a"), clear_cases([0, 1]).assign(cell="b")])
    result = model_frequencies(fits, by="cell")
    assert list(result.participants) == [8, 8, 1, 1]
    np.testing.assert_allclose(result.frequency, [0.9, 0.1, 1 / 3, 2 / 3])


def test_bad_fits_are_named():
    with pytest.raises(ValueError, match="every participant and model"):
        model_frequencies(clear_cases([2, 2]).iloc[1:])
    with pytest.raises(ValueError, match="lacks these columns: structure"):
        model_frequencies(clear_cases([2, 2]), by=["structure"])
