"""The sorting study from consent to code, and across reloads."""

import pytest

from browser_sorter import NO_FORMS, ONE_SORT, BrowserSorter, assert_stored_as_seen
from categorylab.tasks.sorting.encoding import decode_item, decode_items, decode_numbers
from categorylab_models.statistics.rand_index import adjusted_rand_index
from live_server import wait_until

BUTTONS = {
    "Undo": ".tools :first-child",
    "Remove box": ".tools :last-child",
    "Continue": ".primary",
}
SIXTEEN = ONE_SORT | {"shapes": [{"categories": 8, "items_per_category": 2}]}


@pytest.fixture
def sorter(new_browser):
    return BrowserSorter(new_browser())


def test_a_whole_session_is_stored_as_it_was_seen(server, new_browser):
    study = server.study("sorting", task={"blank_ms": 0})
    sorter = BrowserSorter(new_browser(reduced_motion="reduce"))
    sorter.consent(server.url + study.path)
    sorter.continue_from("demographics")
    sorter.continue_from("instructions")
    sorter.answer_check([check.right for check in study.definition.checks])
    sorter.practise()
    seen = []
    for trial in range(1, 31):
        sorter.page.get_by_text(f"Round {trial} of 30").wait_for()
        supervised = sorter.await_stage("sort", "view") == "view"
        start = sorter.screen()
        if not supervised:
            sorter.sort_in_fours()
        end = sorter.screen()
        sorter.press("Continue")
        asked = [sorter.answer(question, 1 + (trial + question) % 2) for question in (1, 2)]
        seen.append((supervised, start, end, asked, sorter.page.inner_text(".result")))
        sorter.continue_from("score")
    code = sorter.finish()

    (person,) = server.exported(study, "participants.csv")
    assert (person["completion_code"], person["trials"], person["complete"]) == (code, "30", "1")
    sorts, questions = server.exported(study, "sorts.csv"), server.exported(study, "trials.csv")
    assert (len(sorts), len(questions), sum(supervised for supervised, *_ in seen)) == (30, 60, 15)
    for trial, (supervised, start, end, asked, result) in enumerate(seen, 1):
        sort, answers = sorts[trial - 1], questions[2 * trial - 2 : 2 * trial]
        assert_stored_as_seen(server, study, end, trial, start)
        table = decode_numbers(sort["characters"])

        def drawn(item, table=table):
            return [table[10 * feature + value] for feature, value in enumerate(item)]

        assert [drawn(item) for item in decode_items(sort["items"])] == [
            item["characters"] for item in end["items"]
        ]
        badges = [item["badge"] for item in end["items"]]
        agreement = adjusted_rand_index(badges, decode_numbers(sort["true_categories"]))
        assert sort["supervised"] == str(int(supervised))
        assert sort["adjusted_rand_index"] == ("" if supervised else str(agreement))
        assert agreement == 1 or not supervised
        for question, (row, screen) in enumerate(zip(answers, asked, strict=True), 1):
            shown = [drawn(decode_item(row[name])) for name in ("probe", "option_1", "option_2")]
            assert screen == end | {"asked": shown}
            assert (row["response"], row["input"]) == (str(1 + (trial + question) % 2), "mouse")
            assert float(row["rt_ms"]) > 0
            assert row["groups"] == sort["groups"]
        assert result == f"You got {sum(int(row['correct']) for row in answers)} of 2 right."


def test_a_sort_comes_back_in_a_fresh_browser_and_can_be_undone_there(server, sorter, new_browser):
    study = server.study("sorting", task=ONE_SORT, **NO_FORMS)
    sorter.start(server.url + study.path)
    start = sorter.screen()
    sorter.drag(sorter.centre(0), (200, 450))
    before_the_box = sorter.screen()
    sorter.drag((100, 350), (300, 550))
    wait_until(lambda: [row["revision"] for row in server.rows("drafts", study)] == [2])

    fresh = BrowserSorter(new_browser())
    fresh.page.goto(sorter.page.url)
    fresh.await_stage("sort")
    assert fresh.screen() == sorter.screen()
    fresh.press("Undo")
    assert fresh.screen() == before_the_box

    sorter.drag(sorter.centre(1), (700, 450))
    sorter.page.get_by_text("open in another tab").wait_for()
    fresh.drag((990, 670), (10, 10))
    assert_stored_as_seen(server, study, fresh.hand_in(), start=start)
    (sort,) = server.rows("sorting_sorts", study)
    assert (sort["reshown"], sort["sort_ms"], sort["moves"]) == (1, None, 4)


def test_moves_that_never_reached_the_server_survive_a_reload(server, sorter):
    study = server.study("sorting", task=ONE_SORT, **NO_FORMS)
    sorter.start(server.url + study.path)
    sorter.page.route("**/draft", lambda route: route.abort())
    sorter.sort_in_fours()
    seen = sorter.screen()
    sorter.page.reload()
    sorter.await_stage("sort")
    assert server.rows("drafts", study) == []
    assert sorter.hand_in() == seen
    assert_stored_as_seen(server, study, seen)


def test_a_question_shown_again_has_no_response_time(server, sorter):
    study = server.study("sorting", task=ONE_SORT, **NO_FORMS)
    sorter.start(server.url + study.path)
    sorter.sort_in_fours()
    sorter.hand_in()
    seen = sorter.screen()
    sorter.page.reload()
    assert sorter.answer(1, 1) == seen
    sorter.answer(2, 1)
    sorter.at("score")
    rows = server.rows("sorting_questions", study)
    assert [(row["reshown"], row["rt_ms"] is None) for row in rows] == [(1, True), (0, False)]


@pytest.mark.parametrize("window", [(1280, 720), (960, 540)])
def test_sixteen_items_and_a_question_fit_the_window(server, new_browser, window):
    study = server.study("sorting", task=SIXTEEN | {"supervision": ["supervised"]}, **NO_FORMS)
    sorter = BrowserSorter(new_browser(*window))
    sorter.start(server.url + study.path, "view")
    sorter.hand_in()
    overflowing, character_px = sorter.page.evaluate(
        """() => [
          [document.documentElement, document.querySelector(".asked")].some(
            (node) => node.scrollHeight > node.clientHeight || node.scrollWidth > node.clientWidth),
          [...document.querySelectorAll("[data-character]")].map((node) => {
            const { width, height } = node.getBoundingClientRect();
            return Math.max(width, height);
          }),
        ]"""
    )
    assert not overflowing
    assert len(character_px) == 8 * 19
    assert min(character_px) >= window[0] / 100


def test_every_word_on_screen_can_be_replaced(server, sorter):
    names = server.study("sorting").definition.texts
    task = ONE_SORT | {"practice": True, "supervision": ["supervised", "unsupervised"]}
    study = server.study("sorting", task=task, texts=dict.fromkeys(names, "§"), **NO_FORMS)
    page = sorter.page
    page.goto(server.url + study.path)
    page.click("main.consent .primary")
    page.click("main.instructions .primary")

    def assert_no_words():
        labels = page.eval_on_selector_all("main [aria-label]", "all => all.map(n => n.ariaLabel)")
        assert not any(map(str.isalpha, page.text_content("main") + "".join(labels)))

    sorter.await_stage("practice")
    assert_no_words()
    sorter.practise(press=lambda label: page.click(BUTTONS[label]))
    for _ in range(2):
        if sorter.await_stage("sort", "view") == "sort":
            sorter.sort_in_fours()
        assert_no_words()
        page.click(BUTTONS["Continue"])
        for _ in range(2):
            sorter.await_stage("question")
            assert_no_words()
            sorter.keys("ArrowLeft")
        sorter.at("score")
        assert_no_words()
        page.click(".primary")
