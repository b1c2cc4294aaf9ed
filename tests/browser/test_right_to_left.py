"""Both tasks in Hebrew letters: the words turn round, and the stimuli and keys do not."""

import re

from playwright.sync_api import expect

from accessibility import serious_problems
from browser_participant import QUICK
from browser_sorter import NO_FORMS, ONE_SORT, BrowserSorter
from categorylab.studies import files
from http_participant import ONE_CELL
from live_server import wait_until

_HEBREW = str.maketrans("abcdefghijklmnopqrstuvwxyz", "אבגדהוזחטיכלמנסעפצקרשתךםןף")
CATEGORIES = [
    {"name": "ראשון", "colour": "#7db8f0", "key": "Q"},
    {"name": "שני", "colour": "#8a3fb0", "key": "ל"},
]


def in_hebrew_letters(preset):
    def turned(text):
        parts = re.split(r"(\{\w+\})", text)
        return "".join(
            part if part[:1] == "{" else part.lower().translate(_HEBREW) for part in parts
        )

    texts = {name: turned(text) for name, text in files.load(preset).default_texts().items()}
    return {"language": "he", "title": "מחקר", "texts": texts}


def left_of(page, first, second):
    return page.locator(first).bounding_box()["x"] < page.locator(second).bounding_box()["x"]


def latin_words(page):
    labels = page.eval_on_selector_all("[aria-label]", "all => all.map(node => node.ariaLabel)")
    return re.findall(r"[A-Za-z]{2,}", " ".join([page.inner_text("body"), page.title(), *labels]))


def go_on(person, screen):
    person.at(screen)
    assert latin_words(person.page) == []
    person.page.click("main .primary")


def test_classification(server, person):
    age = {"name": "age", "prompt": "גיל", "type": "number", "maximum": 120, "required": True}
    task = ONE_CELL | QUICK | {"blocks": 1, "trials_per_block": 2, "categories": CATEGORIES}
    fields = in_hebrew_letters("amoeba-structure") | NO_FORMS | {"demographics": [age]}
    study, page = server.study(task=task, **fields), person.page
    page.goto(server.url + study.path)
    person.at("consent")
    assert left_of(page, "main .secondary", "main .primary")
    go_on(person, "consent")

    go_on(person, "demographics")
    expect(page.locator(".fault")).to_have_text(study.definition.wording["answer_required"])
    page.fill("input", "200")
    go_on(person, "demographics")
    expect(page.locator(".fault")).to_contain_text("120")
    assert serious_problems(page) == []
    page.fill("input", "\N{ARABIC-INDIC DIGIT THREE}\N{EXTENDED ARABIC-INDIC DIGIT FOUR}")
    go_on(person, "demographics")
    go_on(person, "instructions")

    person.await_stimulus(1)
    assert latin_words(page) == []
    assert left_of(page, "button:has-text('ראשון')", "button:has-text('שני')")
    assert left_of(page, ".status", ".stimulus")
    assert left_of(page, ".stimulus", ".timer")
    # What a Hebrew keyboard sends for those two keys.
    for trial, key in enumerate([{"key": "/", "code": "KeyQ"}, {"key": "ל", "code": "KeyK"}], 1):
        person.await_stimulus(trial)
        page.dispatch_event("body", "keydown", key)
    go_on(person, "rest")
    code = page.inner_text("#code")
    assert all(word in code for word in latin_words(page))
    assert [trial["response"] for trial in server.trials(study)] == [0, 1]
    assert server.rows("answers", study)[0]["answer"] == "34"


def test_sorting(server, new_browser):
    study = server.study("sorting", task=ONE_SORT, **in_hebrew_letters("sorting"), **NO_FORMS)
    sorter = BrowserSorter(new_browser())
    page = sorter.page
    page.goto(server.url + study.path)
    go_on(sorter, "consent")
    go_on(sorter, "instructions")

    sorter.await_stage("sort")
    assert left_of(page, ".panel", ".board")
    before = sorter.centre(0)
    page.locator(".item").first.focus()
    sorter.keys("ArrowDown", "ArrowLeft")
    assert sorter.centre(0)[0] < before[0]
    sorter.sort_in_fours()
    seen = sorter.screen()
    go_on(sorter, "sorting")

    sorter.await_stage("question")
    assert left_of(page, ".options > :first-child", ".options > :last-child")
    sorter.keys("ArrowLeft")
    stored = [row for row in server.rows("sorting_layouts", study) if row["piece"] == "item"]
    places = sorted((row["number"], row["x"], row["y"]) for row in stored)
    assert [place[1:] for place in places] == [(item["x"], item["y"]) for item in seen["items"]]
    assert wait_until(lambda: server.rows("sorting_questions", study))[0]["response"] == 1
