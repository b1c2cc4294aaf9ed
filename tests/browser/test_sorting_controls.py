"""However a sort is made, the stored groups are the ones on screen."""

from itertools import combinations

import pytest

from browser_sorter import NO_FORMS, ONE_SORT, BrowserSorter, assert_stored_as_seen

LARGEST = ONE_SORT | {"shapes": [{"categories": 8, "items_per_category": 3}]}


@pytest.fixture
def begin(server, new_browser):
    def start(task=ONE_SORT, **options):
        sorter = BrowserSorter(new_browser(**options))
        sorter.study = server.study("sorting", task=task, **NO_FORMS)
        sorter.start(server.url + sorter.study.path)
        return sorter

    return start


def sort_in_pairs(sorter):
    """Items 1 and 3 into box 1, and the others into box 2."""
    for index, place in enumerate([(150, 450), (650, 450), (280, 450), (780, 450)]):
        sorter.drag(sorter.centre(index), place)
    sorter.drag((60, 350), (370, 550))
    sorter.drag((870, 550), (560, 350))


def check(server, sorter, badges):
    assert sorter.badges() == list(badges)
    seen = sorter.hand_in()
    assert_stored_as_seen(server, sorter.study, seen)
    for a, b in combinations(seen["items"], 2):
        assert max(abs(a["x"] - b["x"]), abs(a["y"] - b["y"])) >= 112, "one item hides another"


def moves(server, sorter, column):
    rows = server.rows("sorting_moves", sorter.study)
    return list({row["move"]: row[column] for row in rows}.values())


@pytest.mark.parametrize("how", ["mouse", "touch"])
def test_boxes_can_be_moved_resized_removed_and_brought_back(server, begin, how):
    sorter = begin(width=1024, height=690, has_touch=True)
    if how == "touch":
        sorter.use_touch()
    sort_in_pairs(sorter)
    sorter.drag((122, 350), (122, 150))
    assert sorter.centre(2) == pytest.approx((280, 250), abs=2)
    sorter.drag((870, 550), (715, 550))
    assert sorter.badges() == ["1", "2", "1", ""]
    sorter.press("Remove box")
    assert sorter.badges() == ["1", "", "1", ""]
    sorter.page.get_by_role("button", name="Undo").dblclick()
    check(server, sorter, "1212")
    assert moves(server, sorter, "action")[4:] == [
        *("draw_box", "draw_box", "move_box", "resize_box", "delete_box", "undo", "undo")
    ]
    assert set(moves(server, sorter, "input")[:8]) == {how}


def test_a_second_finger_or_a_cancelled_touch_moves_nothing(server, begin):
    sorter = begin(has_touch=True)
    sorter.use_touch()
    sort_in_pairs(sorter)
    before = sorter.screen()
    sorter.drag((150, 450), (650, 150), release=False)
    sorter.fingers("touchStart", (650, 150), (780, 450))
    sorter.fingers("touchMove", (650, 150), (200, 200))
    assert sorter.centre(0) != (150, 450)
    sorter.fingers("touchCancel")
    assert sorter.screen() == before
    check(server, sorter, "1212")


def test_a_trial_can_be_done_by_keyboard_alone(server, begin):
    sorter = begin()
    x, y = sorter.centre(0)
    sorter.keys("Tab")
    for _ in range(10):
        sorter.page.keyboard.down("ArrowDown")
    sorter.page.keyboard.up("ArrowDown")
    assert sorter.centre(0) == (x, y + 200)
    sorter.keys("b", "Tab", "2", "Tab", "1", "Tab", "2")
    assert sorter.badges() == ["1", "2", "1", "2"]
    sorter.keys("Tab", "ArrowUp", "Shift+ArrowDown", "Delete")
    assert sorter.badges() == ["", "2", "", "2"]
    sorter.keys("Control+z")
    seen = sorter.screen()
    while sorter.page.evaluate("document.activeElement.textContent") != "Continue":
        sorter.keys("Tab")
    sorter.keys("Enter")
    sorter.await_stage("question")
    sorter.page.keyboard.down("ArrowRight")
    sorter.page.get_by_text("Question 2 of 2").wait_for()
    sorter.await_stage("question")
    sorter.page.keyboard.down("ArrowRight")  # Still held, so it answers nothing.
    sorter.keys("ArrowLeft")
    sorter.at("score")

    assert_stored_as_seen(server, sorter.study, seen)
    assert moves(server, sorter, "action") == [
        *("move_item", "draw_box", "draw_box", "move_item", "move_item"),
        *("move_box", "resize_box", "delete_box", "undo"),
    ]
    assert set(moves(server, sorter, "input")) == {"keyboard"}
    answers = server.rows("sorting_questions", sorter.study)
    assert [(row["response"], row["input"]) for row in answers] == [
        (2, "keyboard"),
        (1, "keyboard"),
    ]


def test_a_drag_released_outside_the_window_ends_at_the_edge(server, begin):
    sorter = begin()
    sorter.drag(sorter.centre(0), (-300, 1200))
    sorter.page.mouse.move(500, 400)
    assert sorter.centre(0) == (56, 624)
    sorter.drag((200, 500), (-200, 1000))
    sorter.drag((300, 300), (2000, -400))
    check(server, sorter, "1222")


def test_dragging_in_a_zoomed_and_scrolled_page(server, begin):
    sorter = begin()
    # A browser's zoom is a smaller window of larger pixels. This one no longer holds the stage.
    zoom = {"width": 800, "height": 450, "deviceScaleFactor": 1.6, "mobile": False}
    sorter.context.new_cdp_session(sorter.page).send("Emulation.setDeviceMetricsOverride", zoom)
    sorter.drag(sorter.centre(0), (150, 300), release=False)
    sorter.page.mouse.wheel(20, 50)
    sorter.page.wait_for_function("() => scrollX === 20 && scrollY === 50")
    sorter.page.mouse.move(*sorter.pixels((150, 600))[0])
    sorter.page.mouse.up()
    assert sorter.centre(0) == pytest.approx((150, 600), abs=2)
    sorter.drag((300, 480), (60, 660))
    sorter.drag((900, 250), (300, 60))
    check(server, sorter, "1222")


def test_dragging_in_a_page_that_is_pinched_larger(server, begin):
    sorter = begin()
    devtools = sorter.context.new_cdp_session(sorter.page)
    devtools.send("Emulation.setPageScaleFactor", {"pageScaleFactor": 1.25})
    sorter.page.wait_for_function("() => visualViewport.scale === 1.25")
    sorter.drag(sorter.centre(0), (150, 400))
    assert sorter.centre(0) == pytest.approx((150, 400), abs=2)
    sorter.drag((300, 300), (60, 500))
    sorter.drag((900, 250), (300, 20))
    devtools.send("Emulation.setPageScaleFactor", {"pageScaleFactor": 1})
    check(server, sorter, "1222")


def test_resizing_the_window_in_mid_drag(server, begin):
    sorter = begin()
    sort_in_pairs(sorter)
    sorter.drag((280, 450), (450, 200), release=False)
    sorter.page.set_viewport_size({"width": 1000, "height": 900})
    sorter.page.mouse.move(*sorter.pixels((700, 520))[0])
    sorter.page.mouse.up()
    check(server, sorter, "1222")


def test_continue_says_what_is_unsorted(server, begin):
    sorter = begin()
    sorter.drag((200, 300), (480, 20))
    sorter.drag((630, 300), (400, 20))
    sorter.press("Continue")
    assert sorter.badges() == ["1", "1+2", "2", ""]
    assert sorter.page.inner_text(".reminding #to-do") == "Not in a box: 1\nIn more than one box: 1"
    sorter.drag((950, 500), (20, 2))
    check(server, sorter, "3333")


def test_a_box_dropped_on_items_keeps_its_own_group(server, begin):
    sorter = begin()
    sorter.drag(sorter.centre(0), (500, 500))
    sorter.drag((400, 400), (600, 600))
    sorter.drag((420, 580), (420, 180))
    assert sorter.badges() == ["1", "", "", ""]
    assert sorter.centre(0) == pytest.approx((500, 100), abs=2)


def test_a_box_goes_back_if_the_items_under_it_have_nowhere_to_go(begin):
    sorter = begin(LARGEST)
    sorter.drag((995, 675), (5, 260))
    before = sorter.screen()
    sorter.drag((500, 500), (500, 460), release=False)
    assert sorter.screen() != before
    sorter.page.mouse.up()
    assert sorter.screen() == before


def test_a_full_box_with_no_room_around_it_still_takes_an_item(server, begin):
    sorter = begin(LARGEST)
    sorter.page.locator(".item").nth(11).focus()
    sorter.keys("b")
    sorter.drag(sorter.centre(23), sorter.centre(11))
    assert [index for index, badge in enumerate(sorter.badges()) if badge] == [11, 23]


def test_a_sort_can_be_finished_after_more_moves_than_are_stored(server, begin):
    sorter = begin(LARGEST, reduced_motion="reduce")
    sorter.drag((995, 420), (5, 5))
    # Each of these changes the box and its 24 items.
    sorter.keys(*["ArrowDown", "ArrowUp"] * 41, "ArrowDown")
    seen = sorter.hand_in()
    (sort,) = server.rows("sorting_sorts", sorter.study)
    assert (sort["moves"], sort["moves_stored"]) == (84, 80)
    assert_stored_as_seen(server, sorter.study, seen, replay=False)
