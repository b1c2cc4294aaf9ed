import pandas as pd
from playwright.sync_api import expect

from http_researcher import Researcher


def test_recovery_and_power_run_from_the_dashboard(server, new_browser):
    study = server.study(
        task={"dimensions": [2], "blocks": 2, "trials_per_block": 5}, pay={"amount": 200}
    )
    page = Researcher(server).page(new_browser(), f"/studies/{study.name}")
    page.get_by_role("link", name="Planning").click()
    page.get_by_label("Sample sizes").fill("ninety")
    page.get_by_role("button", name="Run power analysis").click()
    expect(page.get_by_role("alert")).to_contain_text("not 'ninety'")
    expect(page.get_by_label("Lapse rate")).to_have_value("0.1")
    page.get_by_label("Sample sizes").fill("30")
    expect(page.get_by_label("Pay for each")).to_have_value("2.00")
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
