"""Regenerates the screenshots in docs/images, from a real server and simulated participants."""

import shutil
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

CHECKOUT = Path(__file__).parents[1]
IMAGES = CHECKOUT / "docs/images"
sys.path.append(str(CHECKOUT / "tests"))

from browser_participant import BrowserParticipant  # noqa: E402
from live_server import EMAIL, PASSWORD, Server  # noqa: E402


def trial(server: Server, person: BrowserParticipant) -> None:
    study = server.study(task={"dimensions": [16], "timer": "on"})
    person.reach_task(server.url + study.path)
    person.await_stimulus(1)
    person.page.wait_for_timeout(2500)
    label = server.sql(
        "SELECT json_extract(plan, '$.steps[' || step || '].label') AS label FROM plans, sessions"
    )
    person.respond(1, label[0]["label"])
    person.await_phase("feedback", 1)
    person.page.screenshot(path=IMAGES / "trial.png")


def dashboard(server: Server, page: Page) -> None:
    link = server.run("study", "create", "amoeba-structure", "--name", "first").stdout.strip()
    server.run("bots", link, "--count", 90)
    page.goto(server.setup_link())
    for field, value in {"email": EMAIL, "password": PASSWORD, "repeated": PASSWORD}.items():
        page.fill(f"#{field}", value)
    page.click("#submit")
    page.goto(f"{server.url}/studies/first?kind=simulated")
    page.click("text=Analyse simulated")
    page.wait_for_function("() => document.querySelector('#curves')?.naturalWidth", timeout=300_000)
    page.screenshot(path=IMAGES / "dashboard.png", full_page=True)


if __name__ == "__main__":
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder)) as server,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        context = browser.new_context(viewport={"width": 1280, "height": 720})
        trial(server, BrowserParticipant(context))
        dashboard(server, context.new_page())
