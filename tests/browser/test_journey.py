"""The tutorial: from an empty installation to a shared data set, with nothing but a browser."""

import io
import re
import zipfile
from urllib.parse import urlsplit

import pandas as pd
from playwright.sync_api import expect

from accessibility import serious_problems
from browser_participant import BrowserParticipant
from http_participant import Participant
from tutorial import CONTROLS, PATIENCE, VALUES, Reader

STUDY, BOTS = VALUES["Name"], int(VALUES["How many"])
TRIALS = int(VALUES["Blocks"]) * int(VALUES["Trials in a block"])
MARKUP = "<script>alert(1)</script>"


class TakingOver(Participant):
    """Goes on with a session that a browser began."""

    def __init__(self, server, url):
        self.http, self.url, self.replies = server.http, url, []
        self.load()


def check_each_page_once():
    # The Design tab, which takes axe longest, has its own test.
    checked = {f"/studies/{STUDY}/design"}

    def check(page):
        if (path := urlsplit(page.url).path) not in checked:
            checked.add(path)
            assert serious_problems(page) == [], path

    return check


def download(link):
    with link.page.expect_download(timeout=PATIENCE) as started:
        link.click(timeout=PATIENCE)
    return started.value.path().read_bytes()


def table(page, name):
    return pd.read_csv(io.BytesIO(download(page.get_by_role("link", name=name, exact=True))))


def take_part(server, person):
    """From consent. Trials last four seconds here, so all but the first are sent over HTTP."""
    expect(person.page.locator(".prose")).to_contain_text(MARKUP)
    person.press("I agree")
    person.continue_from("demographics")
    person.continue_from("instructions")
    person.answer_check()
    person.respond(1)
    person.await_phase("feedback", 1)
    session = person.page.url
    person.page.goto("about:blank")
    TakingOver(server, session).go_to("questions")
    person.page.goto(session)
    person.page.get_by_role("textbox").fill("I am Ada of 12 Acacia Avenue")
    return person.finish()


def pilot(reader):
    page = reader.page
    reader.follow("Pilot")
    reader.preview()
    reader.simulate()
    reader.follow("Results")
    assert len(table(page, "best-fit.csv")) == BOTS
    reader.follow("Data")
    trials = table(page, "trials.csv")
    assert set(trials["kind"]) == {"simulated"}
    cells = trials.groupby(["structure", "dimensions", "timer"]).size().to_dict()
    assert cells == {(s, d, 0): BOTS // 4 * TRIALS for s in ("all", "single") for d in (3, 8)}
    # The bots learn from what they are sent.
    assert trials.query("structure == 'all' and block > 1")["correct"].mean() > 0.65
    reader.follow("Planning")
    expect(page.locator("#power")).to_contain_text("How many participants")


def recruit(reader):
    page = reader.page
    reader.follow("Recruit")
    reader.follow("Prolific")
    reader.press("Recruit this way")
    with page.expect_popup() as rehearsal:
        reader.link("Rehearse the round trip").click()
    expect(rehearsal.value.get_by_role("button", name="I agree")).to_be_visible()
    rehearsal.value.close()
    reader.follow("Plain link")
    reader.press("Recruit this way")
    reader.follow("Open to participants…")
    expect(page.locator("#checklist")).to_contain_text("A preview has reached the last page")
    reader.press("Open to participants")


def collect(reader, server, person):
    page = reader.page
    reader.press("Copy")
    expect(page.locator("[data-copy=link]")).to_have_text("Copied")
    person.page.goto(page.evaluate("navigator.clipboard.readText()"))
    code = take_part(server, person)
    for _ in range(5):
        Participant(server, f"/s/{STUDY}").go_to("finished")
    expect(page.locator("#total-finished")).to_have_text("6", timeout=PATIENCE)
    return code


def review(reader):
    page = reader.page
    reader.follow("Participants")
    reader.before_leaving(page)
    page.locator("a[href*='/participants/2']").first.click()
    reader.field("Reason for excluding").fill("Told us that she guessed")
    reader.press("Exclude")
    # Beyond the tutorial: an erasure, which the shared data set must survive.
    reader.follow("Participants")
    page.locator("a[href*='/participants/3']").first.click()
    page.get_by_role("link", name=re.compile("Erase")).first.click()
    reader.before_leaving(page)
    page.get_by_role("button", name="Erase participant 3").click()
    reader.press("Pause")
    reader.press("Close to newcomers")
    expect(page.locator("#total-finished")).to_have_text("5")
    reader.follow("Pay")
    expect(page.locator("main")).to_contain_text(VALUES["Pay for finishing"])


def results(page, kind):
    fit = table(page, "model-fit.csv")
    assert set(fit.pop("kind")) == {kind}
    return fit, table(page, "best-fit.csv")["participant"].tolist()


def analyse(reader):
    reader.follow("Results")
    reader.press("Analyse live data")
    with reader.page.expect_popup(timeout=PATIENCE) as report:
        reader.link("Open the full report").click(timeout=PATIENCE)
    expect(report.value.locator("body")).to_contain_text("4 analysed")
    report.value.close()
    return results(reader.page, "live")


def invite(reader, colleague):
    reader.follow("Team")
    reader.field("Their email address").fill("grace@example.org")
    reader.page.get_by_label("Role", exact=True).select_option("viewer")
    reader.press("Make an invitation link")
    colleague.create_account(reader.page.get_by_label("Send this link").input_value(), email=None)


def reanalyse(colleague, file):
    page = colleague.page
    page.get_by_role("link", name="Studies", exact=True).click()
    colleague.follow("Import data")
    page.get_by_label("Data file").set_input_files(file)
    page.get_by_label("Name of the new study").fill("reanalysis")
    page.get_by_role("button", name="Import", exact=True).click()
    page.get_by_role("link", name="Open the study").click(timeout=PATIENCE)
    colleague.follow("Results")
    page.get_by_text("Lapse prior").click()
    page.get_by_label("b", exact=True).fill("4")
    page.get_by_role("button", name="Analyse imported data").click()
    report = colleague.link("Open the full report").get_attribute("href", timeout=PATIENCE)
    assert "Beta(1, 4)" in page.evaluate("async url => (await fetch(url)).text()", report)
    return results(page, "imported")


def test_the_tutorial_from_first_start_to_shared_data(fresh_server, new_browser, tmp_path):
    check = check_each_page_once()
    reader = Reader(
        new_browser(permissions=["clipboard-read", "clipboard-write"]).new_page(), check
    )
    reader.create_account(fresh_server.setup_link())
    reader.create_study()
    reader.design(placeholder=f"**our board** {MARKUP}")
    pilot(reader)
    recruit(reader)
    code = collect(reader, fresh_server, BrowserParticipant(new_browser()))
    review(reader)
    fit, people = analyse(reader)
    assert sorted(people) == [1, 4, 5, 6]

    colleague = Reader(new_browser().new_page(), check)
    invite(reader, colleague)
    colleague.follow("Data")
    shared = download(colleague.link("Download the public version"))
    with zipfile.ZipFile(io.BytesIO(shared)) as archive:
        everything = b"".join(map(archive.read, archive.namelist())).decode()
    assert not any(private in everything for private in (code, "Acacia", "she guessed"))
    (tmp_path / "public.zip").write_bytes(shared)
    fit_again, people_again = reanalyse(colleague, tmp_path / "public.zip")
    pd.testing.assert_frame_equal(fit_again, fit)
    assert people_again == people

    check(reader.page)
    reader.page.get_by_role("link", name="Activity", exact=True).click()
    for entry in ("grace@example.org", "Erased", "Excluded", "from draft to open"):
        expect(reader.page.locator("main")).to_contain_text(entry)
    assert CONTROLS - reader.used - colleague.used == set()
