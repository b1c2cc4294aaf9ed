"""Choosing what the Results tab shows and analyses."""

import json

import pytest

from http_participant import ONE_CELL, SHORT, Participant
from http_researcher import Researcher


def latest_prior(server, study):
    jobs = server.sql("SELECT arguments FROM jobs WHERE study_id = ? ORDER BY id", study.id)
    return json.loads(jobs[-1]["arguments"])["lapse_prior"] if jobs else None


def test_the_lapse_prior_is_checked_and_then_kept(server):
    study = server.study(task=ONE_CELL | SHORT)
    editor = Researcher(server, study, "editor")
    # A kind with nobody in it, so that no analysis really runs.
    path = f"/studies/{study.name}/analysis?kind=imported"
    for b in ("0", "101", "nan", "inf", "", "two"):
        refused = editor.post(path, lapse_a="1", lapse_b=b)
        assert "from 0.1 to 100" in editor.get(refused.headers["location"]).text
    assert latest_prior(server, study) is None
    editor.post(path, lapse_a="0.5", lapse_b="8")
    assert latest_prior(server, study) == [0.5, 8]
    editor.post(path, participant=1)
    assert latest_prior(server, study) == [0.5, 8]


@pytest.mark.parametrize("opened", [False, True])
def test_a_draft_opens_on_its_simulated_participants(server, opened):
    study = server.study(task=ONE_CELL | SHORT, opened=opened)
    Participant(server, study.pilot_path)
    server.sql("UPDATE sessions SET kind = 'simulated' WHERE study_id = ?", study.id)
    viewer, path = Researcher(server, study, "viewer"), f"/studies/{study.name}/results"
    expected = None if opened else f"{path}?kind=simulated"
    assert viewer.get(path).headers.get("location") == expected
    assert "no live participants" in viewer.get(f"{path}?kind=live").text
