"""Regenerates the screenshots in docs/images, by following docs/tutorial.md on a real server."""

import io
import json
import re
import shutil
import sys
import tempfile
from pathlib import Path

from PIL import Image
from playwright.sync_api import Page, expect, sync_playwright

CHECKOUT = Path(__file__).parents[1]
sys.path.append(str(CHECKOUT / "tests"))

from browser_participant import BrowserParticipant  # noqa: E402
from browser_sorter import NO_FORMS, ONE_SORT, BrowserSorter  # noqa: E402
from live_server import EMAIL, PASSWORD, Server  # noqa: E402

PATIENCE_MS = 300_000
SETTINGS = {
    "Numbers of legs": "3, 8",
    "Blocks": "4",
    "Participants per cell": "30",
    "Pay for finishing": "2.40",
}


def save(page: Page, name: str, height: int = 720) -> None:
    """The top of the page, with a palette, which keeps the file small."""
    page.set_viewport_size({"width": 1280, "height": height})
    page.evaluate("document.activeElement.blur(); scrollTo({top: 0, behavior: 'instant'})")
    page.mouse.move(0, 0)
    # For the buttons to fade back.
    page.wait_for_timeout(300)
    picture = Image.open(io.BytesIO(page.screenshot())).convert("RGB")
    small = picture.quantize(256, kmeans=2, dither=Image.Dither.NONE)
    small.save(CHECKOUT / f"docs/images/{name}.png", optimize=True)


def press(page: Page, name: str) -> None:
    page.get_by_role("button", name=name, exact=True).click()


def follow(page: Page, name: str) -> None:
    page.get_by_role("link", name=name, exact=True).first.click()
    page.wait_for_load_state()


def trial(server: Server, person: BrowserParticipant) -> None:
    study = server.study(task={"dimensions": [16], "timer": "on", "feedback_ms": 30_000})
    person.reach_task(server.url + study.path)
    person.await_stimulus(1)
    person.page.wait_for_timeout(2500)
    (session,) = server.sessions(study)
    (stored,) = server.sql("SELECT plan FROM plans WHERE session_id = ?", session["id"])
    person.respond(1, json.loads(stored["plan"])["steps"][session["step"]]["label"])
    person.await_phase("feedback", 1)
    save(person.page, "trial")
    person.page.close()


def sorting(server: Server, sorter: BrowserSorter) -> None:
    shapes = [{"categories": 4, "items_per_category": 4}]
    task = ONE_SORT | {"supervision": ["supervised"], "shapes": shapes, "trials": 30}
    sorter.start(server.url + server.study("sorting", task=task, **NO_FORMS).path, "view")
    sorter.hand_in()
    save(sorter.page, "sorting")
    sorter.page.close()


def design(server: Server, page: Page) -> None:
    page.goto(server.setup_link())
    for field, value in {"email": EMAIL, "password": PASSWORD, "repeated": PASSWORD}.items():
        page.fill(f"#{field}", value)
    press(page, "Create account")
    follow(page, "New study")
    page.get_by_label("Name", exact=True).fill("first")
    press(page, "Create study")
    page.get_by_role("group", name="Structure 2").get_by_role("button", name="Remove").click()
    page.get_by_label("Timer", exact=True).select_option(label="For none")
    for label, value in SETTINGS.items():
        page.get_by_label(label, exact=True).fill(value)
    consent = page.get_by_label("Consent", exact=True)
    consent.fill(re.sub(r"\[\[|\]\]", "", consent.input_value()))
    press(page, "Save changes")
    expect(page.locator("main")).to_contain_text("Saved", timeout=PATIENCE_MS)
    page.reload()
    page.frame_locator("#specimen iframe").locator(".amoeba").first.wait_for()
    save(page, "design", 1000)


def pilot(page: Page) -> None:
    follow(page, "Pilot")
    page.get_by_label("How many").fill("60")
    press(page, "Simulate")
    page.get_by_role("link", name="overview", exact=True).click(timeout=PATIENCE_MS)
    page.wait_for_selector("#cells")
    save(page, "dashboard", 676)
    follow(page, "Results")
    drawn = "() => document.querySelector('img.result')?.naturalWidth"
    page.wait_for_function(drawn, timeout=PATIENCE_MS)
    save(page, "results", 1000)
    follow(page, "Data")
    save(page, "data", 584)
    follow(page, "Open to participants…")
    save(page, "checklist", 730)


if __name__ == "__main__":
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder)) as server,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        context = browser.new_context(viewport={"width": 1280, "height": 720})
        trial(server, BrowserParticipant(context))
        sorting(server, BrowserSorter(context))
        researcher = context.new_page()
        design(server, researcher)
        pilot(researcher)
