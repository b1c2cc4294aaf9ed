"""The Stop control, and what the page notices."""

import pytest
from playwright.sync_api import expect

from accessibility import serious_problems
from browser_participant import QUICK, BrowserParticipant
from browser_sorter import NO_FORMS, ONE_SORT
from http_participant import ONE_CELL, SHORT, Participant
from http_researcher import Researcher
from live_server import wait_until

TASK = ONE_CELL | SHORT | QUICK
_COVERED = """() => {
  const corner = document.querySelector(".corner").getBoundingClientRect();
  const parts = ".stage :is(h1, p, button, svg, .timer, .status)";
  return [...document.querySelectorAll(parts)].filter((part) => {
    const box = part.getBoundingClientRect();
    return box.right > corner.left && box.top < corner.bottom && box.bottom > corner.top;
  }).map((part) => part.outerHTML.slice(0, 80));
}"""


def at_task(person, server, study):
    person.consent(server.url + study.path)
    person.continue_from("instructions")


def says(person, words):
    expect(person.page.locator("main")).to_contain_text(words)


def stored_in(person):
    return person.page.evaluate("JSON.stringify([{ ...localStorage }, history.state])")


def test_stopping_can_be_called_off_and_keeps_the_answers_until_withdrawal(server, person):
    study = server.study(task=TASK | {"feedback_ms": 600}, **NO_FORMS)
    at_task(person, server, study)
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
    at_task(person, server, study)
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
    at_task(person, server, study)
    person.page.wait_for_selector(".stage svg")
    expect(person.page.get_by_role("button", name="Stop", exact=True)).to_be_in_viewport(ratio=1)
    assert person.page.evaluate(_COVERED) == []
    person.press("Stop")
    person.press("Stop and delete my answers")
    assert len(server.sessions(study)) == 1
    person.press("Delete my answers")
    says(person, "have been deleted")
    assert server.sessions(study) == []


def test_the_page_notices_absence_scripts_late_frames_and_errors(server, browser, new_browser):
    study = server.study(task=TASK | {"blank_ms": 300}, **NO_FORMS)
    # Not from `new_browser`, which would fail on the error.
    with browser.new_context() as context:
        person = BrowserParticipant(context)
        at_task(person, server, study)
        person.await_stimulus(1)
        person.page.evaluate("""() => {
          for (const type of ["blur", "focus", "blur", "focus"]) dispatchEvent(new Event(type));
          dispatchEvent(new KeyboardEvent("keydown", { key: "x" }));
          setTimeout(() => { throw new Error("Broken at " + location.href) });
          new MutationObserver((_, watching) => {
            if (document.querySelector(".stage").dataset.phase !== "feedback") return;
            watching.disconnect();
            setTimeout(() => { for (const end = Date.now() + 600; Date.now() < end; ); }, 60);
          }).observe(document, { subtree: true, attributeFilter: ["data-phase"] });
        }""")
        person.play(1, 6, trials_per_block=3)
        person.at("finished")
    first, second = (trial["step"] for trial in server.trials(study)[:2])
    signals = {row["step"]: row for row in server.rows("signals", study)}
    assert (signals[first]["away"], signals[first]["untrusted"]) == (2, 1)
    assert signals[second]["late_ms"] > 50
    assert sum(row["away"] + row["untrusted"] + row["webdriver"] for row in signals.values()) == 4
    (error,) = wait_until(lambda: server.rows("browser_errors", study))
    assert (error["message"], error["browser"]) == ("Uncaught Error: Broken at [link]", "Chrome")

    server.sql("UPDATE studies SET status = 'closed' WHERE id = ?", study.id)
    path = f"/studies/{study.name}"
    page = Researcher(server).page(new_browser(), f"{path}/participants/1")
    expect(page.locator("#quality")).to_contain_text("a program controls it")
    page.get_by_label("Reason for excluding").fill("A script")
    page.get_by_role("button", name="Exclude", exact=True).click()
    expect(page.locator("#quality")).to_contain_text("Excluded by hand: A script")
    for end in ("/participants/1", "", "/erase-ids", "/participants/1/erase"):
        page.goto(server.url + path + end)
        assert serious_problems(page) == []
    page.get_by_role("button", name="Erase participant 1").click()
    expect(page.locator("main")).to_contain_text("Participant 1 is erased")
