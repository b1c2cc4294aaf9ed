"""The Pilot tab, the overview and a participant's page, in a researcher's browser."""

from playwright.sync_api import expect

from accessibility import serious_problems
from browser_participant import QUICK
from browser_sorter import NO_FORMS, ONE_SORT, READ_BOARD, BrowserSorter
from http_participant import ONE_CELL, SHORT, Participant
from http_researcher import Researcher

READ_REPLAY = READ_BOARD.replace(
    "await Promise",
    'const document = window.document.querySelector(".surface").shadowRoot; await Promise',
)


def test_a_newcomer_previews_opens_and_sees_the_overview_keep_up(server, new_browser):
    study = server.study(task=SHORT | ONE_CELL, opened=False)
    page = Researcher(server).page(new_browser(), f"/studies/{study.name}")
    assert serious_problems(page) == []
    page.get_by_role("link", name="Preview it").click()
    page.get_by_label("Start at").select_option(label="Rest after block 2")
    assert serious_problems(page) == []
    with page.expect_popup() as opened:
        page.get_by_role("button", name="Preview").click()
    expect(opened.value.get_by_role("heading")).to_have_text("End of block 2 of 2")
    opened.value.close()

    page.get_by_role("link", name="Open to participants…").click()
    expect(page.locator("#checklist")).to_contain_text("No preview has reached the last page")
    assert serious_problems(page) == []
    page.get_by_role("button", name="Open to participants").click()
    expect(page.locator("#total-finished")).to_have_text("0")
    Participant(server, study.path).go_to("finished")
    expect(page.locator("#total-finished")).to_have_text("1")
    assert serious_problems(page) == []
    page.get_by_role("link", name="Participants", exact=True).click()
    expect(page.locator("#shown")).to_contain_text("1 to 1 of 1")
    assert serious_problems(page) == []


def test_every_amoeba_is_drawn_as_the_participant_saw_it(server, new_browser, person):
    study = server.study(task=SHORT | ONE_CELL | QUICK | {"dimensions": [10]})
    person.reach_task(server.url + study.path)
    person.play(1, 6, trials_per_block=3)
    person.at("closing")
    person.page.get_by_role("textbox").fill("<b>the legs</b>")
    person.finish()

    page = Researcher(server).page(new_browser(), f"/studies/{study.name}/participants/1")
    page.locator("summary", has_text="Block 2").click()
    expect(page.locator(".trials .amoeba")).to_have_count(6)
    drawn = page.locator(".trials .amoeba").evaluate_all(
        "all => all.map((a) => [...a.querySelectorAll('[data-leg]')].map((leg) => leg.dataset.leg))"
    )
    assert drawn == [trial["legs"] for trial in person.seen("stimulus")]
    expect(page.locator("#answers")).to_contain_text("<b>the legs</b>")
    assert serious_problems(page) == []
    page.get_by_role("button", name="Enlarge the amoeba of trial 2").click()
    expect(page.locator("#enlarged .amoeba")).to_be_visible()


def test_a_sort_is_replayed_through_the_screens_that_the_participant_saw(server, new_browser):
    study = server.study("sorting", task=ONE_SORT, **NO_FORMS)
    sorter = BrowserSorter(new_browser(reduced_motion="reduce"))
    sorter.start(server.url + study.path)
    screens = [sorter.screen()]
    for act in (
        lambda: sorter.drag(sorter.centre(0), (200, 400)),
        lambda: sorter.drag((600, 400), (800, 600)),
        lambda: sorter.press("Undo"),
        lambda: sorter.drag((100, 300), (300, 500)),
        lambda: sorter.drag((900, 220), (300, 20)),
    ):
        act()
        screens.append(sorter.screen())
    sorter.hand_in()
    asked = sorter.answer(1, 1)["asked"]
    sorter.answer(2, 1)
    sorter.at("score")

    page = Researcher(server).page(new_browser(), f"/studies/{study.name}/participants/1")
    expect(page.locator(".board")).to_have_css("position", "relative")
    assert page.evaluate(READ_REPLAY) == screens[-1]
    characters = page.locator(".question [data-character]").evaluate_all(
        "all => all.map((each) => Number(each.dataset.character))"
    )
    assert characters[:24] == [character for item in asked for character in item]
    ends = {move["move"]: move["end_ms"] for move in server.rows("sorting_moves", study)}
    slider = page.get_by_role("slider")
    for ms, screen in zip([0, *sorted(ends.values())], screens, strict=True):
        slider.evaluate("(s, ms) => { s.value = ms; s.dispatchEvent(new Event('input')) }", ms)
        assert page.evaluate(READ_REPLAY) == screen
    assert serious_problems(page) == []

    slider.press("Home")
    button = page.locator(".play")
    # In one go, since the whole sort lasts less than a second.
    assert button.evaluate("(b) => [1, 2].map(() => (b.click(), b.textContent))") == [
        "Pause",
        "Play",
    ]
    expect(page.locator(".moment")).to_contain_text("after 0 of 5 moves")
    button.click()
    expect(page.locator(".moment")).to_contain_text("after 5 of 5 moves")
    expect(button).to_have_text("Play")
