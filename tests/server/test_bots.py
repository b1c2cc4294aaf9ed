from collections import Counter

import pandas as pd
import pytest

from live_proxy import Nginx
from live_server import Server
from postgres import free_port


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


def test_a_named_study_is_played_at_its_public_address_if_the_certificate_is_trusted(tmp_path):
    port = free_port()
    public = f"https://localhost:{port}/lab"
    with (
        Server(tmp_path, CATEGORYLAB_PUBLIC_URL=public, CATEGORYLAB_PROXIES="1") as server,
        Nginx("/lab", port).before(server) as proxy,
    ):
        study = server.study(task={"blocks": 1, "trials_per_block": 2})
        assert "CERTIFICATE_VERIFY_FAILED" in server.run("bots", study.name, check=False).stderr
        trusted = str(proxy.folder / proxy.certificate)
        server.run("bots", study.name, "--count", 2, SSL_CERT_FILE=trusted)
        assert [session["status"] for session in server.sessions(study)] == ["finished"] * 2
