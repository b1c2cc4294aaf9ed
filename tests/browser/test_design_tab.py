"""The Design tab, used as a researcher does."""

import re

import pytest
from playwright.sync_api import expect

from accessibility import serious_problems
from browser_participant import BrowserParticipant
from http_designer import Designer, current, named
from http_participant import ONE_CELL, SHORT, Participant
from http_researcher import Researcher


@pytest.fixture
def study(server):
    return server.study(task=ONE_CELL | SHORT)


@pytest.fixture
def open_tab(server, new_browser):
    def as_role(study, role="editor"):
        path = f"/studies/{study.name}/design"
        return Researcher(server, study, role).page(new_browser(), path)

    return as_role


def press(within, label):
    within.get_by_role("button", name=label, exact=True).click()


def screen(page):
    expect(page.locator("#specimen iframe")).to_have_count(1)
    return page.locator("#specimen iframe").last.content_frame


def test_from_a_preset_to_a_design_of_ones_own(server, new_browser):
    page = Researcher(server).page(new_browser(), "/new")
    assert serious_problems(page) == []
    page.get_by_label("Name", exact=True).fill("my-own")
    press(page, "Create study")

    legs = page.get_by_label("Numbers of legs")
    legs.fill("7, 17")
    expect(legs).to_have_accessible_description(re.compile("a whole number from 1 to 16"))
    press(page, "Save changes")
    expect(legs).to_be_focused()
    assert serious_problems(page) == []
    legs.fill("7")
    expect(screen(page).locator("[data-leg]")).to_have_count(7)
    # The preview has come and gone without taking the keyboard.
    expect(legs).to_be_focused()

    press(page.get_by_role("group", name="Structure 1"), "Remove")
    press(page, "Add a structure")
    added = page.get_by_role("group", name="Structure 3")
    added.get_by_label("Predictiveness").fill("1 0,5")
    press(added, "Move up")
    expect(page.get_by_label("Instructions", exact=True)).not_to_have_value(
        re.compile("simple rule")
    )
    first = page.get_by_role("group", name="Category 1")
    first.get_by_label("Name").fill("blick")
    first.get_by_label("Colour").fill("#ff0000")
    page.get_by_label("Show", exact=True).select_option("first")
    expect(screen(page).locator(".body")).to_have_attribute("fill", "#ff0000")

    page.get_by_label("Consent", exact=True).fill("**{first_category}** <b>{typo}</b>")
    consent = page.locator("[data-key=consent]")
    expect(consent.locator(".rendered")).to_have_text("blick <b>{typo}</b>")
    expect(consent.locator(".warning")).to_contain_text("{typo} stands for nothing")

    closing = page.get_by_role("group", name="Questions after the task")
    press(closing, "Add a question")
    question = closing.get_by_role("group", name="Question 2")
    question.get_by_label("Question", exact=True).fill("Which hand?")
    question.get_by_label("Options").fill("Left\n\nRight\n")
    press(page, "Save changes")
    expect(page.get_by_role("alert").first).to_contain_text("Saved")

    saved = named(server, "my-own").definition
    assert saved.task.conditions() == {
        ("intermediate", 7): [0.9] + [0.7] * 6,
        ("structure-3", 7): [1.0] + [0.5] * 6,
        ("single", 7): [0.9] + [0.5] * 6,
    }
    assert [structure.name for structure in saved.task.structures][1] == "structure-3"
    assert saved.closing[1].options == ["Left", "Right"]
    assert [check.name for check in saved.checks] == ["legs", "points"]


def test_the_predictions_follow_the_unsaved_form(server, open_tab, study):
    page = open_tab(study)
    page.get_by_label("Numbers of legs").fill("3, 11")
    expect(page.locator("#design-summary")).to_contain_text("2 cells")
    page.get_by_role("link", name="Predictions").click()
    figure = page.locator("#predictions img:not(.outdated)")
    expect(figure).to_be_visible(timeout=120_000)
    drawing = page.request.get(server.url + figure.get_attribute("src")).text()
    assert re.findall(r"single, (\d+)\sfeatures", drawing) == ["3", "11"]
    assert current(server, study) == study.definition


def test_typing_outlasts_a_lost_connection_a_clash_and_a_second_thought(server, open_tab, study):
    page = open_tab(study)
    Participant(server, study.pilot_path)
    page.get_by_label("Title", exact=True).fill("Mine")
    page.get_by_label("Blocks").fill("4")
    page.context.set_offline(True)
    press(page, "Save changes")
    expect(page.locator("#trouble")).to_contain_text("cannot be reached")
    page.context.set_offline(False)

    page.context.clear_cookies()
    press(page, "Save changes")
    expect(page.locator("#trouble")).to_contain_text("logged out")
    other = Designer(server, study, "editor")
    other.page(page.context, "/account").close()

    other.open(study).save({"title": "Theirs", "assignment": {"quota": "7"}})
    press(page, "Save changes")
    expect(page.get_by_role("dialog")).to_contain_text("Title: Theirs")
    press(page, "Replace these with mine")
    expect(page.get_by_role("dialog")).to_contain_text("deletes 1 preview")
    press(page, "Go back")
    assert len(server.sessions(study)) == 1

    for label in ("Save changes", "Replace these with mine", "Delete and save"):
        press(page, label)
    expect(page.get_by_label("Participants per cell")).to_have_value("7")
    saved = current(server, study)
    assert (saved.title, saved.task.blocks, server.sessions(study)) == ("Mine", 4, [])


def test_a_frozen_design_takes_only_wording_and_quotas(server, open_tab, study):
    page = open_tab(study)
    Participant(server, study.path)
    page.get_by_label("Blocks").fill("4")
    expect(page.get_by_label("Blocks")).to_have_accessible_description(re.compile("copy the study"))
    page.on("dialog", lambda leaving: leaving.accept())
    page.reload()
    expect(page.get_by_label("Blocks")).not_to_be_editable()
    expect(page.get_by_role("button", name="Add a")).to_have_count(0)

    page.get_by_text("Joining").click()
    for words in ("Yes", "Yes, I agree"):
        page.get_by_label("Agree", exact=True).fill(words)
        press(page, "Save changes")
        expect(page.locator("#outcome")).to_have_text("Saved: Text “agree”.")
    press(page.locator("[data-key=agree]"), "Use the standard text")
    expect(page.get_by_label("Agree", exact=True)).to_have_value("I agree")

    page.get_by_role("link", name="History").click()
    expect(page.locator(".changes td")).to_have_text(["Yes", "Yes, I agree", "I agree", "Yes"])
    assert serious_problems(page) == []


def test_a_viewer_sees_the_design_and_its_stimuli_but_changes_nothing(server, open_tab):
    page = open_tab(server.study("sorting"), "viewer")
    expect(screen(page).locator(".item")).to_have_count(8)
    page.get_by_label("Condition", exact=True).select_option(
        label="Unsupervised, coherence 1, 8 categories of 2"
    )
    page.get_by_label("Show", exact=True).select_option("choice")
    expect(screen(page).locator(".box")).to_have_count(8)
    changeable = page.locator(
        "#values :is(input, select, textarea, button):not(#specimen *, [readonly], :disabled)"
    )
    expect(changeable).to_have_count(0)
    expect(page.get_by_role("button", name="Save changes")).to_have_count(0)


def test_someone_whose_consent_text_has_changed_reads_it_again(server, new_browser):
    study, person = server.study(), BrowserParticipant(new_browser())
    person.page.goto(server.url + study.path)
    edited = Designer(server).open(study).save({"texts": {"consent": "We also keep your score."}})
    person.press("I agree")
    expect(person.page.locator("main")).to_contain_text("has just changed")
    assert server.sessions(study) == []

    person.press("Continue")
    expect(person.page.locator(".prose")).to_have_text("We also keep your score.")
    person.press("I agree")
    person.at("demographics")
    assert [each["texts_version"] for each in server.sessions(study)] == [edited.texts_version]
