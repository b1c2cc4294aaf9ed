from collections import Counter

import pandas as pd
import pytest


def test_ninety_bots_fill_the_preset_evenly_and_learn(server, tmp_path):
    study = server.study()
    server.run("bots", server.url + study.pilot_path, "--count", 90, "--model", "limited")
    server.run("export", study.name, "--kind", "simulated", "--out", tmp_path)
    trials = pd.read_csv(tmp_path / "trials.csv")
    assert len(trials) == 9000
    assert set(trials["kind"]) == {"simulated"}
    cells = trials.groupby(["structure", "dimensions", "timer"])["participant"].nunique()
    assert Counter(cells) == {5: 18}
    # The bots learn from what they are sent, and the best feature is as good as designed.
    assert trials.query("structure == 'all' and block > 2")["correct"].mean() > 0.8
    assert (trials["feature_1"] == trials["label"]).mean() == pytest.approx(0.9, abs=0.016)


def test_a_study_can_be_given_by_name(server):
    study = server.study(task={"blocks": 1, "trials_per_block": 2})
    server.run("bots", study.name, "--count", 2)
    assert [session["status"] for session in server.sessions(study)] == ["finished"] * 2
