import statistics

import pytest

from browser_participant import NAMES, QUICK, RIGHT_ANSWERS, BrowserParticipant, legs_by_position
from http_participant import SHORT


@pytest.mark.parametrize(
    ("preset", "timer", "dimensions"),
    [("amoeba-structure", "on", 16), ("amoeba-predictiveness", "off", 10)],
)
def test_the_stored_rows_equal_what_was_shown_and_pressed(
    server, new_browser, preset, timer, dimensions
):
    study = server.study(preset, task=QUICK | {"timer": timer, "dimensions": [dimensions]})
    person = BrowserParticipant(new_browser(has_touch=True))
    page, requested = person.page, []
    page.on("request", lambda request: requested.append(request.url))

    person.consent(server.url + study.path)
    page.get_by_label("How old").fill("34")
    page.get_by_label("Woman").check()
    person.continue_from("demographics")
    person.at("instructions")
    assert page.locator("[data-leg]").count() == dimensions
    assert ("green bar" in page.inner_text("main")) == (timer == "on")
    person.press("Continue")
    person.answer_check(["Their size", *RIGHT_ANSWERS[1:]])
    page.wait_for_selector("text=Attempt 2 of 3")
    person.answer_check()

    pressed = [(t * t // 7 % 2, ("keyboard", "mouse", "touch")[t % 3]) for t in range(100)]
    for trial, (choice, how) in enumerate(pressed, 1):
        person.respond(trial, choice, how)
        if trial % 20 == 0:
            person.at("rest")
            summary = page.locator("tbody tr").all_inner_texts()
            person.press("Continue")
    page.get_by_label("anything").fill("<b>hard</b>")
    code = person.finish()

    rows = server.trials(study)
    assert [row["trial"] for row in rows] == list(range(1, 101))
    assert [(row["response"], row["input"]) for row in rows] == pressed
    total, first_boxes = 0, person.seen("stimulus")[0]["boxes"]
    for row, shown, told in zip(
        rows, person.seen("stimulus"), person.seen("feedback"), strict=True
    ):
        assert shown["legs"] == told["legs"] == legs_by_position(row)
        assert (shown["category"], shown["timer"]) == ("", timer == "on")
        assert told["category"] == NAMES[row["label"]]
        assert (
            told["body"] == study.definition.task.categories[row["label"]].colour != shown["body"]
        )
        assert told["verdict"].startswith("Correct") == (row["response"] == row["label"])
        assert f"+{row['points']} points" in told["verdict"]
        total += row["points"]
        assert told["points"] == total
        assert shown["boxes"] == told["boxes"] == first_boxes
        assert not shown["scrolls"]
        assert not told["scrolls"]
        assert row["stimulus_ms"] == pytest.approx(row["rt_ms"] + row["feedback_delay_ms"], abs=0.2)
        assert (row["reshown"], row["feedback_replayed"]) == (0, 0)
    # A busy machine can only lengthen these.
    assert statistics.median(row["feedback_ms"] for row in rows) >= QUICK["feedback_ms"] - 10
    assert statistics.median(row["blank_ms"] for row in rows) >= QUICK["blank_ms"] - 10

    for block, line in enumerate(summary, 1):
        own = [row for row in rows if row["block"] == block]
        right, points = (sum(row[name] for row in own) for name in ("correct", "points"))
        assert line.split() == [str(block), f"{5 * right}%", str(points)]
    assert len(summary) == 5
    answers = {row["question"]: row["answer"] for row in server.rows("answers", study)}
    assert answers.items() >= {"age": "34", "gender": "Woman", "comment": "<b>hard</b>"}.items()
    assert [row["completion_code"] for row in server.sessions(study)] == [code]
    assert person.context.cookies() == []
    assert all(url.startswith(server.url) for url in requested)


def test_a_session_needs_only_the_keyboard_and_no_storage(server, person):
    study = server.study(task=QUICK | {"blocks": 1, "trials_per_block": 2})
    page, keyboard = person.page, person.page.keyboard
    page.add_init_script("Object.defineProperty(window, 'localStorage', { get() { throw 0 } })")

    def tab_to(label):
        for _ in range(10):
            keyboard.press("Tab")
            if page.evaluate("document.activeElement.innerText").startswith(label):
                return
        pytest.fail(f"Tab does not reach {label}")

    page.goto(server.url + study.path)
    for screen, label in [
        ("consent", "I agree"),
        ("demographics", "Continue"),
        ("instructions", "Continue"),
    ]:
        person.at(screen)
        tab_to(label)
        keyboard.press("Enter")
    person.at("comprehension")
    for answer in RIGHT_ANSWERS:
        keyboard.press("Tab")
        for _ in range(3):
            if not page.get_by_label(answer).is_checked():
                keyboard.press("ArrowDown")
    keyboard.press("Enter")
    person.await_stimulus(1)
    tab_to("lorifen")
    keyboard.press("Space")
    person.await_stimulus(2)
    keyboard.press("Shift+F")
    person.at("rest")
    keyboard.press("Enter")
    person.at("closing")
    tab_to("Continue")
    keyboard.press("Enter")
    assert page.inner_text("#code") == server.sessions(study)[0]["completion_code"]
    assert [row["response"] for row in server.trials(study)] == [1, 0]


def test_a_small_screen_is_told_so_before_consent(server, new_browser):
    study = server.study()
    page = new_browser(390, 844, is_mobile=True, has_touch=True).new_page()
    page.goto(server.url + study.path)
    assert "too small" in page.inner_text("main.message")
    assert page.get_by_role("button").count() == 0
    page.set_viewport_size({"width": 820, "height": 1180})
    page.get_by_role("button", name="I do not agree").click()
    assert "Nothing has been recorded" in page.inner_text("main")
    assert server.sessions(study) == []


def test_the_smallest_window_fits_and_a_smaller_one_holds_the_next_trial(server, new_browser):
    study = server.study(task=QUICK | SHORT | {"dimensions": [16], "timer": "on"})
    person = BrowserParticipant(new_browser(720, 520))
    person.reach_task(server.url + study.path)
    person.await_stimulus(1)
    person.page.set_viewport_size({"width": 600, "height": 400})
    person.respond(1)
    person.page.wait_for_selector("#notice:has-text('too small')")
    (shown,) = person.seen("stimulus")
    assert not shown["scrolls"]
    assert all(box["top"] >= 0 and box["bottom"] <= 520 for box in shown["boxes"])
    person.page.set_viewport_size({"width": 720, "height": 520})
    person.play(2, 3, trials_per_block=3)
    assert server.trials(study)[1]["stimulus_px"] == 440
