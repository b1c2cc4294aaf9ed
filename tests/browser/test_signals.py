"""What the page notices, and where a researcher sees it."""

from playwright.sync_api import expect

from accessibility import serious_problems
from browser_participant import QUICK, BrowserParticipant
from browser_sorter import NO_FORMS
from http_participant import ONE_CELL, SHORT
from http_researcher import Researcher
from live_server import wait_until


def test_the_page_notices_absence_scripts_late_frames_and_errors(server, browser, new_browser):
    study = server.study(task=ONE_CELL | SHORT | QUICK | {"blank_ms": 300}, **NO_FORMS)
    # Not from `new_browser`, which would fail on the error.
    with browser.new_context() as context:
        person = BrowserParticipant(context)
        person.begin(server.url + study.path)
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


def test_a_page_that_is_being_read_keeps_its_place(server, person):
    study = server.study(**NO_FORMS)
    person.page.clock.install()
    person.consent(server.url + study.path)
    person.at("instructions")
    (before,) = server.sessions(study)
    with person.page.expect_response("**/present") as said:
        person.page.clock.fast_forward(46_000)
    assert said.value.json() == {"again": True}
    assert server.sessions(study)[0]["place_until"] > before["place_until"]
