"""Both tasks, from consent to code, in Firefox and WebKit."""

import shutil

import pytest

from browser_participant import KEYS, QUICK, legs_by_position
from browser_sorter import NO_FORMS, ONE_SORT, READ_BOARD, assert_stored_as_seen
from http_participant import ONE_CELL, SHORT
from other_browsers import firefox, webkit
from postgres import free_port

GO_ON = "button.primary"


@pytest.fixture(
    scope="module",
    params=[("firefox-esr", firefox), ("WebKitWebDriver", webkit)],
    ids=["firefox", "webkit"],
)
def other(request, tmp_path_factory):
    program, start = request.param
    if not shutil.which(program):
        pytest.skip(f"{program} is not installed. On Debian, `make test` installs it.")
    with start(tmp_path_factory.mktemp("browser"), free_port()) as browser:
        yield browser


def code_shown(browser):
    browser.wait_for("#code")
    return browser.run("document.querySelector('#code').textContent")


def test_amoebas_are_stored_as_they_were_seen(server, other):
    study = server.study(task=ONE_CELL | SHORT | QUICK, comprehension=[])
    other.open(server.url + study.path)
    other.click(f"main.consent {GO_ON}")
    other.click("main.demographics input")
    other.press("7")
    for screen in ("demographics", "instructions"):
        other.click(f"main.{screen} {GO_ON}")
    seen = []
    for trial in range(6):
        other.wait_for(".stage[data-phase=stimulus]")
        seen.append(
            other.run("[...document.querySelectorAll('[data-leg]')].map((leg) => leg.dataset.leg)")
        )
        if trial < 3:
            other.press(KEYS[trial % 2])
        else:
            other.click(f".controls button:nth-of-type({trial % 2 + 1})")
        if trial % 3 == 2:
            other.click(f"main.rest {GO_ON}")
    other.click(f"main.closing {GO_ON}")

    assert code_shown(other) == server.sessions(study)[0]["completion_code"]
    trials = server.trials(study)
    assert [(row["response"], row["input"]) for row in trials] == [
        (trial % 2, "keyboard" if trial < 3 else "mouse") for trial in range(6)
    ]
    assert list(map(legs_by_position, trials)) == seen
    assert all(row["rt_ms"] > 0 for row in trials)
    assert {row["question"]: row["answer"] for row in server.rows("answers", study)}["age"] == "7"


def test_a_sort_is_stored_as_it_was_seen(server, other):
    study = server.study("sorting", task=ONE_SORT, **NO_FORMS)
    other.open(server.url + study.path)
    for screen in ("consent", "instructions"):
        other.click(f"main.{screen} {GO_ON}")
    other.wait_for(".stage[data-phase=sort]:not([inert])")
    start = other.run(f"({READ_BOARD})()")
    board = other.run("document.querySelector('.board').getBoundingClientRect().toJSON()")

    def drag(*points):
        scale = board["width"] / 1000
        other.drag(*((board["x"] + x * scale, board["y"] + y * scale) for x, y in points))

    for item, x in zip(start["items"], (150, 300, 650, 800), strict=True):
        drag((item["x"], item["y"]), (x, 450))
    for left in (60, 560):
        drag((left, 350), (left + 330, 560))
    end = other.run(f"({READ_BOARD})()")
    other.click(f".stage {GO_ON}")
    for option in (1, 2):
        other.wait_for(".stage[data-phase=question]:not([inert])")
        other.click(f".options button:nth-of-type({option})")
    other.click(f"main.score {GO_ON}")

    assert code_shown(other) == server.sessions(study)[0]["completion_code"]
    assert [item["badge"] for item in end["items"]] == ["1", "1", "2", "2"]
    assert_stored_as_seen(server, study, end, start=start)
    assert [row["response"] for row in server.rows("sorting_questions", study)] == [1, 2]
