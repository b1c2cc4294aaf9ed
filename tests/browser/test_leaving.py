"""The Stop control, and withdrawing."""

import pytest
from playwright.sync_api import expect

from accessibility import serious_problems
from browser_participant import QUICK, BrowserParticipant
from browser_sorter import NO_FORMS, ONE_SORT
from http_participant import ONE_CELL, SHORT, Participant
from http_researcher import Researcher

TASK = ONE_CELL | SHORT | QUICK
_COVERED = """() => {
  const corner = document.querySelector(".corner").getBoundingClientRect();
  const parts = ".stage :is(h1, p, button, svg, .timer, .status)";
  return [...document.querySelectorAll(parts)].filter((part) => {
    const box = part.getBoundingClientRect();
    return box.right > corner.left && box.top < corner.bottom && box.bottom > corner.top;
  }).map((part) => part.outerHTML.slice(0, 80));
}"""


def says(person, words):
    expect(person.page.locator("main")).to_contain_text(words)


def stored_in(person):
    return person.page.evaluate("JSON.stringify([{ ...localStorage }, history.state])")


def test_stopping_can_be_called_off_and_keeps_the_answers_until_withdrawal(server, person):
    study = server.study(task=TASK | {"feedback_ms": 600}, **NO_FORMS)
    person.begin(server.url + study.path)
    person.await_stimulus(1)
    person.press("Stop")
    person.page.keyboard.press("f")
    assert serious_problems(person.page) == []
    person.page.keyboard.press("Escape")
    person.respond(1, choice=1)
    person.await_phase("feedback", 1)
    person.press("Stop")
    person.press("Stop and keep my answers")
    says(person, "are kept")
    # The trial that was on its way must not take the screen back.
    person.page.wait_for_timeout(800)
    person.page.keyboard.press("f")
    says(person, "are kept")
    assert [trial["response"] for trial in server.trials(study)] == [1]

    person.page.reload()
    token = server.sessions(study)[0]["token"]
    assert token in stored_in(person)
    person.press("Withdraw")
    person.press("Delete my answers")
    says(person, "have been deleted")
    assert server.sessions(study) == []
    assert token not in stored_in(person)
    person.page.reload()
    says(person, "have been deleted")
    assert serious_problems(person.page) == []


def test_a_finisher_can_withdraw_and_keeps_their_code(server, person):
    study = server.study(task=TASK)
    finisher = Participant(server, study.path).go_to("finished")
    person.page.goto(server.url + finisher.url)
    person.press("Withdraw")
    person.press("Delete my answers")
    says(person, "have been deleted")
    says(person, finisher.view["code"])
    assert server.sessions(study) == []


def test_a_browser_forgets_someone_whom_a_researcher_erased(server, person):
    study = server.study(task=TASK, **NO_FORMS)
    person.begin(server.url + study.path)
    person.await_stimulus(1)
    token = server.sessions(study)[0]["token"]
    Researcher(server).post(f"/studies/{study.name}/participants/1/erase")
    person.respond(1)
    says(person, "have been deleted")
    assert token not in stored_in(person)


@pytest.mark.parametrize(
    ("preset", "task", "size"),
    [("amoeba-structure", TASK, (720, 520)), ("sorting", ONE_SORT, (960, 540))],
)
def test_the_control_covers_nothing_in_the_smallest_window(server, new_browser, preset, task, size):
    study, person = (
        server.study(preset, task=task, **NO_FORMS),
        BrowserParticipant(new_browser(*size)),
    )
    person.begin(server.url + study.path)
    person.page.wait_for_selector(".stage svg")
    expect(person.page.get_by_role("button", name="Stop", exact=True)).to_be_in_viewport(ratio=1)
    assert person.page.evaluate(_COVERED) == []
    person.press("Stop")
    person.press("Stop and delete my answers")
    assert len(server.sessions(study)) == 1
    person.press("Delete my answers")
    says(person, "have been deleted")
    assert server.sessions(study) == []
