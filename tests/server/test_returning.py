"""A dropout whom a rule excluded holds no place, even once they are back."""

import pytest

from categorylab.quality.assessment import assess_dropouts
from http_participant import ONE_CELL, SHORT, Participant


@pytest.mark.parametrize("replaced", [True, False])
def test_passing_after_all_is_marked_if_it_overfills_the_cell(server, replaced):
    rules = {"fast_percent": 50}
    study = server.study(task=ONE_CELL | SHORT, exclusions=rules, assignment={"quota": 1})
    person = Participant(server, study.path).go_to("trial")
    person.send({"choice": 0, "rt_ms": 100, "input": "keyboard"})
    server.sql("UPDATE sessions SET place_until = 1 WHERE study_id = ?", study.id)
    with server.database() as database:
        assess_dropouts(database)
    person.send()
    back = server.sessions(study)[0]
    assert (back["excluded_by"], back["over_quota"]) == ("rule", False)
    if replaced:
        Participant(server, study.path)
    person.go_to("finished")
    done = server.sessions(study)[0]
    assert (done["excluded_by"], done["over_quota"]) == (None, replaced)
