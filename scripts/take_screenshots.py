"""Regenerates the screenshots in docs/images, by following docs/tutorial.md on a real server."""

import io
import json
import shutil
import sys
import tempfile
from pathlib import Path

from PIL import Image
from playwright.sync_api import Page, sync_playwright

CHECKOUT = Path(__file__).parents[1]
sys.path.append(str(CHECKOUT / "tests"))

from browser_participant import BrowserParticipant  # noqa: E402
from browser_sorter import NO_FORMS, ONE_SORT, BrowserSorter  # noqa: E402
from live_server import Server  # noqa: E402
from tutorial import PATIENCE, Reader  # noqa: E402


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


def tutorial(server: Server, page: Page) -> None:
    reader = Reader(page)
    reader.create_account(server.setup_link())
    reader.create_study()
    reader.design()
    page.reload()
    page.frame_locator("#specimen iframe").locator(".amoeba").first.wait_for()
    save(page, "design", 1000)
    reader.follow("Pilot")
    reader.preview()
    reader.simulate()
    page.get_by_role("link", name="overview", exact=True).click()
    page.wait_for_selector("#cells")
    save(page, "dashboard", 676)
    reader.follow("Results")
    drawn = "() => document.querySelector('img.result')?.naturalWidth"
    page.wait_for_function(drawn, timeout=PATIENCE)
    save(page, "results", 1110)
    reader.follow("Data")
    save(page, "data", 584)
    reader.follow("Open to participants…")
    save(page, "checklist", 740)


if __name__ == "__main__":
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder)) as server,
        sync_playwright() as playwright,
    ):
        shell = shutil.which("chromium-headless-shell")
        browser = playwright.chromium.launch(executable_path=shell)
        context = browser.new_context(viewport={"width": 1280, "height": 720})
        trial(server, BrowserParticipant(context))
        sorting(server, BrowserSorter(context))
        tutorial(server, context.new_page())
