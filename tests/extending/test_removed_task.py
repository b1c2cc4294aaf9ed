"""A study whose task has been removed or changed is explained, and holds up no other."""

import pytest

from categorylab.quality.assessment import assess_dropouts
from http_participant import Participant
from http_researcher import Researcher
from live_server import run_here


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        ('"type":"classification"', '"type":"gone"', "is not registered here"),
        ('"blocks":', '"rounds":', "task.rounds: there is no such field"),
    ],
)
def test_only_that_study_stops_until_its_task_is_back(server, old, new, reason):
    study, other = server.study(), server.study()
    admin, outsider = Researcher(server), Researcher(server, other, "owner")
    person, _ = (Participant(server, each.path) for each in (study, other))
    change = "UPDATE studies SET definition = replace(definition, ?, ?) WHERE id = ?"
    server.sql(change, old, new, study.id)
    try:
        index = admin.get("/").text
        assert all(text in index for text in (study.name, reason, other.name))
        for tab in ("", "/design", "/data/trials.csv"):
            page = admin.get(f"/studies/{study.name}{tab}")
            assert (page.status_code, reason in page.text) == (409, True)
        assert study.name not in outsider.get("/").text
        assert outsider.get(f"/studies/{study.name}").status_code == 404

        assert f"{study.name}\tunreadable\t" in server.run("study", "list").stdout
        assert f"'{study.name}' cannot be read" in run_here("doctor", home=server.home).stdout

        assert server.http.get(study.path).status_code == 503
        assert person.post({"answers": {}}).status_code == 503

        server.sql(
            "UPDATE sessions SET place_until = 0 WHERE study_id IN (?, ?)", study.id, other.id
        )
        with server.database() as database:
            assess_dropouts(database)
        query = "SELECT * FROM assessments WHERE session_id = ?"
        assessed = [bool(server.sql(query, server.sessions(s)[0]["id"])) for s in (study, other)]
        assert assessed == [False, True]
    finally:
        server.sql(change, new, old, study.id)
    assert person.post({"answers": {}}).is_success
