"""From an empty installation to a shared data set, with nothing but a browser."""

import io
import re
import zipfile
from collections import Counter

import pandas as pd
from playwright.sync_api import expect

from accessibility import serious_problems
from browser_participant import BrowserParticipant
from http_participant import Participant
from live_server import EMAIL, PASSWORD

PATIENCE = 240_000
SETTINGS = {
    "Numbers of legs": "4",
    "Blocks": "2",
    "Trials in a block": "10",
    "Blank before a trial": "50",
    "Feedback lasts": "100",
    "Participants per cell": "2",
}


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def follow(page, name):
    """Every page that the journey leaves has been checked by axe."""
    assert serious_problems(page) == []
    page.get_by_role("link", name=name, exact=isinstance(name, str)).first.click()
    page.wait_for_load_state()


def download(page, name):
    with page.expect_download(timeout=PATIENCE) as started:
        page.get_by_role("link", name=name, exact=True).click(timeout=PATIENCE)
    return started.value.path().read_bytes()


def table(page, name):
    return pd.read_csv(io.BytesIO(download(page, name)))


def create_account(page):
    for label in ("Password", "Password again"):
        page.get_by_label(label, exact=True).fill(PASSWORD)
    press(page, "Create account")


def design(page):
    follow(page, "New study")
    page.get_by_label("Name", exact=True).fill("journey")
    press(page, "Create study")
    for label, value in SETTINGS.items():
        page.get_by_label(re.compile(f"^\\s*{label}")).first.fill(value)
    press(page, "Save changes")
    expect(page.locator("main")).to_contain_text("Saved")

    follow(page, "Open to participants…")
    expect(page.locator("#checklist")).to_contain_text("[[institution]]")
    follow(page, "Design")
    consent = page.get_by_label("Consent", exact=True)
    filled = re.sub(r"\[\[.*?\]\]", "**our board**", consent.input_value())
    consent.fill(f"{filled} <script>alert(1)</script>")
    press(page, "Save changes")
    expect(page.locator("main")).to_contain_text("Saved")


def pilot(page):
    follow(page, "Pilot")
    page.get_by_label("How many").fill("18")
    press(page, "Simulate")
    expect(page.locator("#bots-job")).to_contain_text("They have finished", timeout=PATIENCE)
    follow(page, "Data")
    follow(page, "Simulated (18)")
    trials = table(page, "trials.csv")
    assert set(trials["kind"]) == {"simulated"}
    assert Counter(trials.groupby(["structure", "timer"]).size()) == {3 * 20: 6}
    # The bots learn from what they are sent.
    assert trials.query("structure == 'all' and block == 2")["correct"].mean() > 0.65
    follow(page, "Results")
    assert len(table(page, "best-fit.csv")) == 18
    with page.expect_popup() as report:
        page.get_by_role("link", name="Open the full report").click()
    expect(report.value.locator("body")).to_contain_text(re.compile("simulated", re.IGNORECASE))


def collect(page, server, person):
    follow(page, "Open to participants…")
    press(page, "Open to participants")
    page.locator("[data-copy=link]").click()
    expect(page.locator("[data-copy=link]")).to_have_text("Copied")
    person.page.goto(page.evaluate("navigator.clipboard.readText()"))
    expect(person.page.locator(".prose")).to_contain_text("<script>alert(1)</script>")
    person.press("I agree")
    for screen in ("demographics", "instructions"):
        person.at(screen)
        assert serious_problems(person.page) == []
        person.press("Continue")
    person.answer_check()
    person.play(1, 20, trials_per_block=10)
    person.page.get_by_role("textbox").fill("I am Ada of 12 Acacia Avenue")
    code = person.finish()
    for _ in range(7):
        Participant(server, "/s/journey").go_to("finished")
    expect(page.locator("#total-finished")).to_have_text("8", timeout=PATIENCE)
    return code


def review(page):
    for number, action in ((2, "exclude"), (3, "erase")):
        follow(page, "Participants")
        page.locator(f"a[href*='/participants/{number}']").first.click()
        if action == "exclude":
            page.get_by_label("Reason for excluding").fill("Told us that she guessed")
            press(page, "Exclude")
        else:
            follow(page, re.compile("Erase"))
            press(page, "Erase participant 3")
    follow(page, "Overview")
    expect(page.locator("#total-finished")).to_have_text("7")


def analysed(page, kind):
    follow(page, "Results")
    press(page, f"Analyse {kind} data")
    fit = table(page, "model-fit.csv")
    assert set(fit.pop("kind")) == {kind}
    return fit, table(page, "best-fit.csv")["participant"].tolist()


def test_design_pilot_collect_review_and_share(own_server, new_browser, tmp_path):
    page = new_browser(permissions=["clipboard-read", "clipboard-write"]).new_page()
    page.goto(own_server.setup_link())
    page.get_by_label("Email").fill(EMAIL)
    create_account(page)
    design(page)
    pilot(page)
    code = collect(page, own_server, BrowserParticipant(new_browser()))
    review(page)
    fit, people = analysed(page, "live")
    assert sorted(people) == [1, 4, 5, 6, 7, 8]

    follow(page, "Team")
    page.get_by_label("Their email address").fill("grace@example.org")
    page.get_by_label("Role", exact=True).select_option("viewer")
    press(page, "Make an invitation link")
    colleague = new_browser().new_page()
    colleague.goto(page.get_by_label("Send this link").input_value())
    create_account(colleague)
    follow(colleague, "Data")
    shared = download(colleague, "Download the public version")
    with zipfile.ZipFile(io.BytesIO(shared)) as archive:
        everything = b"".join(map(archive.read, archive.namelist())).decode()
    assert not any(private in everything for private in (code, "Acacia", "she guessed"))

    (tmp_path / "public.zip").write_bytes(shared)
    follow(colleague, "Studies")
    follow(colleague, "Import data")
    colleague.get_by_label("Data file").set_input_files(tmp_path / "public.zip")
    colleague.get_by_label("Name of the new study").fill("reanalysis")
    press(colleague, "Import")
    colleague.get_by_role("link", name="Open the study").click(timeout=PATIENCE)
    fit_again, people_again = analysed(colleague, "imported")
    pd.testing.assert_frame_equal(fit_again, fit)
    assert people_again == people

    follow(page, "Activity")
    for entry in ("grace@example.org", "Erased", "Excluded", "from draft to open"):
        expect(page.locator("main")).to_contain_text(entry)
