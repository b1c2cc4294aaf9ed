"""What reaching the first trial costs on a slow line, and that the line's delay is not timed."""

from browser_participant import QUICK
from browser_sorter import BrowserSorter
from http_participant import ONE_CELL
from slow_network import SlowNetwork

BUDGET = 60_000


def test_the_first_amoeba_is_under_the_budget(server, person):
    network = SlowNetwork(person.page, 0)
    person.reach_task(server.url + server.study(task={"dimensions": [16]}).path)
    person.await_stimulus(1)
    assert 10_000 < network.bytes_received < BUDGET


def test_the_first_sort_is_under_the_budget(server, new_browser):
    study, sorter = server.study("sorting"), BrowserSorter(new_browser())
    network = SlowNetwork(sorter.page, 0)
    sorter.consent(server.url + study.path)
    sorter.continue_from("demographics")
    sorter.continue_from("instructions")
    sorter.answer_check([check.right for check in study.definition.checks])
    sorter.practise()
    sorter.await_stage("sort", "view")
    assert 10_000 < network.bytes_received < BUDGET


def test_no_stimulus_waits_for_a_request(server, person):
    study = server.study(task=ONE_CELL | QUICK)
    person.reach_task(server.url + study.path)
    person.await_stimulus(1)
    # From the first reply on, nothing gets through.
    person.page.route("**/*", lambda route: None)
    person.page.route("**/*", lambda route: route.continue_(), times=1)
    person.respond(1)
    person.await_stimulus(2)
    assert len(server.trials(study)) == 1
