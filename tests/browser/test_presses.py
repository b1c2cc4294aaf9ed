import pytest

from browser_participant import QUICK
from browser_sorter import NO_FORMS
from http_participant import SHORT


@pytest.fixture
def study(server):
    return server.study(task=QUICK | SHORT, **NO_FORMS)


@pytest.mark.parametrize("key", ["f", "Enter", "Space"])
def test_a_held_key_answers_one_trial(server, study, person, key):
    person.begin(server.url + study.path)
    person.await_stimulus(1)
    person.page.get_by_role("button", name="bivimia").focus()
    person.page.keyboard.down(key)
    person.await_stimulus(2)
    for _ in range(5):
        person.page.keyboard.down(key)  # Repeats, since it was never released.
    person.page.keyboard.up(key)
    person.respond(2, choice=1)
    person.await_stimulus(3)
    assert [row["response"] for row in server.trials(study)] == [0, 1]


def test_a_double_click_is_one_response(server, person):
    study = server.study(task=SHORT | {"blank_ms": 500, "feedback_ms": 500}, **NO_FORMS)
    person.begin(server.url + study.path)
    person.await_stimulus(1)
    person.page.get_by_role("button", name="bivimia").dblclick(delay=50)
    person.respond(2, choice=1)
    person.await_stimulus(3)
    assert [row["response"] for row in server.trials(study)] == [0, 1]


def test_the_second_half_of_a_double_click_skips_no_page(server, person):
    person.consent(server.url + server.study().path)
    person.continue_from("demographics")
    person.at("instructions")
    person.page.get_by_role("button", name="Continue").hover()
    person.page.mouse.down(click_count=2)
    person.page.mouse.up(click_count=2)
    assert person.page.get_by_role("button", name="Continue").is_enabled()
    assert person.page.locator("main.instructions").count() == 1


def test_presses_during_feedback_and_the_blank_answer_nothing(server, person):
    study = server.study(task=SHORT | {"blank_ms": 1500, "feedback_ms": 1500}, **NO_FORMS)
    person.begin(server.url + study.path)
    person.respond(1)
    for phase in ("feedback", "blank"):
        person.page.wait_for_selector(f"[data-phase={phase}]")
        person.page.keyboard.press("f")
    person.respond(2, choice=1)
    person.await_phase("feedback", 2)
    assert [row["response"] for row in server.trials(study)] == [0, 1]


def test_the_response_clock_starts_at_a_late_paint(server, study, person):
    # Stalls the frame that reveals the stimulus, after the page has changed and before it paints.
    person.page.add_init_script("""
      new MutationObserver(() => {
        if (window.stallEnded || !document.querySelector("[data-phase=stimulus]")) return;
        const until = performance.now() + 1000;
        while (performance.now() < until);
        window.stallEnded = performance.now();
      }).observe(document, { subtree: true, attributeFilter: ["data-phase"] });
      addEventListener("keydown", (event) => { window.pressed = event.timeStamp });
    """)
    person.begin(server.url + study.path)
    person.respond(1)
    person.await_phase("feedback", 1)
    (row,) = server.trials(study)
    since_paintable = person.page.evaluate("pressed - stallEnded")
    # A frame's timestamp is that of the display refresh before it, at most 17 ms earlier.
    assert row["rt_ms"] <= since_paintable + 17
    assert row["blank_ms"] >= 1000


def test_another_alphabet_and_an_assistive_click_both_answer(server, study, person):
    person.begin(server.url + study.path)
    person.await_stimulus(1)
    person.page.dispatch_event("body", "keydown", {"key": "\u043e", "code": "KeyJ"})
    person.await_stimulus(2)
    person.page.get_by_role("button", name="bivimia").dispatch_event("click")
    person.await_stimulus(3)
    stored = [(row["response"], row["input"]) for row in server.trials(study)]
    assert stored == [(1, "keyboard"), (0, "assistive")]
