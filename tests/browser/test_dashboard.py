import re
from collections import Counter

import pandas as pd
import pytest
from playwright.sync_api import expect

from browser_participant import BrowserParticipant
from live_server import EMAIL, PASSWORD


@pytest.fixture
def page(own_server, new_browser):
    """A researcher who has just used the link from the first start."""
    page = new_browser(permissions=["clipboard-read", "clipboard-write"]).new_page()
    page.goto(own_server.setup_link())
    page.get_by_label("Email").fill(EMAIL)
    for label in ("Password", "Password again"):
        page.get_by_label(label, exact=True).fill(PASSWORD)
    page.get_by_role("button", name="Create account").click()
    page.get_by_role("link", name="New study").click()
    return page


def test_from_a_preset_through_ninety_bots_to_fitted_models(own_server, page, new_browser):
    page.get_by_label("Name").fill("replication")
    page.get_by_label("Consent text").fill("Approved by **our board**. <script>alert(1)</script>")
    page.get_by_role("button", name="Create study").click()
    page.get_by_role("button", name="Open to participants").click()
    page.locator("[data-copy=link]").click()
    expect(page.locator("[data-copy=link]")).to_have_text("Copied")
    link = page.evaluate("navigator.clipboard.readText()")
    assert link == f"{own_server.url}/s/replication"

    person = BrowserParticipant(new_browser())
    person.page.goto(link)
    assert person.page.inner_text(".prose") == "Approved by our board. <script>alert(1)</script>"
    person.press("I agree")
    expect(page.locator("#total-active")).to_have_text("1", timeout=30_000)

    own_server.run("bots", page.input_value("#pilot-link"), "--count", 90, "--model", "limited")
    page.get_by_role("link", name="Simulated (90)").click()
    expect(page.locator("#total-finished")).to_have_text("90")
    with page.expect_download() as download:
        page.get_by_role("link", name="trials.csv").click()
    trials = pd.read_csv(download.value.path())
    assert len(trials) == 9000
    assert set(trials["kind"]) == {"simulated"}
    cells = trials.groupby(["structure", "dimensions", "timer"])["participant"].nunique()
    assert Counter(cells) == {5: 18}
    # The bots learn from what they are sent, and the best feature is as good as designed.
    assert trials.query("structure == 'all' and block > 2")["correct"].mean() > 0.8
    assert (trials["feature_1"] == trials["label"]).mean() == pytest.approx(0.9, abs=0.016)

    page.get_by_role("button", name="Analyse simulated data").click()
    page.wait_for_function(
        "() => document.querySelector('img.result')?.naturalWidth", timeout=240_000
    )
    with page.expect_popup() as popup:
        page.get_by_role("link", name="Open the full report").click()
    expect(popup.value.locator("body")).to_contain_text(re.compile("simulated", re.IGNORECASE))
    with page.expect_download() as download:
        page.get_by_role("link", name="best-fit.csv").click()
    assert len(pd.read_csv(download.value.path())) == 90

    page.get_by_role("button", name="Log out").click()
    page.goto(f"{own_server.url}/studies/replication")
    page.get_by_label("Email").fill(EMAIL)
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_role("button", name="Log in").click()
    expect(page.get_by_role("link", name="replication")).to_be_visible()


def test_mistakes_in_a_new_study_are_explained_and_lose_no_typing(own_server, page):
    page.get_by_label("Name").fill("My Study")
    page.get_by_label("Consent text").fill("Carefully worded")
    page.get_by_role("button", name="Create study").click()
    expect(page.get_by_role("alert")).to_contain_text("lower-case")
    expect(page.get_by_label("Consent text")).to_have_value("Carefully worded")

    page.get_by_role("link", name="From a study file").click()
    page.get_by_label("Name").fill("uploaded")
    design = '[task]\ntype="classification"\nstructures=[{name="a",predictiveness=[0.8]}]\n'
    for ending, shown in (("dimensions=[40]", "dimensions.1"), ("dimensions=[3]", "2 cells of 50")):
        file = {"name": "a.toml", "mimeType": "text/plain", "buffer": (design + ending).encode()}
        page.get_by_label("Study file").set_input_files(file)
        page.get_by_role("button", name="Create study").click()
        expect(page.locator("main")).to_contain_text(shown)


def test_a_study_with_one_cell_is_not_asked_about_others(page):
    expect(page.get_by_label("Timer")).to_be_visible()
    page.get_by_label("Preset").select_option("sorting")
    for label in ("Timer", "Assignment"):
        expect(page.get_by_label(label)).to_be_hidden()
    page.get_by_label("Name").fill("sorts")
    page.get_by_role("button", name="Create study").click()
    expect(page.locator("#cells tr")).to_have_text([re.compile("Places"), re.compile("0 of 50")])
    with page.expect_download() as download:
        page.get_by_role("link", name="moves.csv").click()
    assert download.value.path().read_text().startswith("participant,kind,trial,move,")


def test_recovery_and_power_run_from_the_dashboard(own_server, page):
    study = own_server.study(task={"dimensions": [2], "blocks": 2, "trials_per_block": 5})
    page.goto(f"{own_server.url}/studies/{study.name}")
    page.get_by_role("link", name="Recovery and power").click()
    page.get_by_label("Sample sizes").fill("ninety")
    page.get_by_role("button", name="Run power analysis").click()
    expect(page.get_by_role("alert")).to_contain_text("not 'ninety'")
    expect(page.get_by_label("Lapse rate")).to_have_value("0.1")
    page.get_by_label("Sample sizes").fill("30")
    page.get_by_label("Pay for each").fill("2.50")
    page.get_by_role("button", name="Run power analysis").click()
    page.get_by_label("Lapse rate").fill("0.25")
    page.get_by_role("button", name="Run recovery").click()

    def table(name):
        with page.expect_download(timeout=240_000) as download:
            page.get_by_role("link", name=name, exact=True).click(timeout=240_000)
        return pd.read_csv(download.value.path())

    power = table("power.csv")
    assert power[["participants", "cost", "comparison"]].values.tolist() == [[30, 75, "structure"]]
    assert set(table("lapse-recovery.csv")["true_lapse"]) == {0.25}
