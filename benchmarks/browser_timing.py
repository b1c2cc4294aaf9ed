"""What a slow network does to the task in Chromium: bytes, intervals and response times.

Run as `python benchmarks/browser_timing.py [--trials 100]`. Each press is made at a known time
after the stimulus is drawn, so the stored response time can be compared with it.
"""

import argparse
import shutil
import statistics
from itertools import pairwise
from random import Random

from harness import BrowserParticipant, Server, SlowNetwork, installation
from playwright.sync_api import Browser, sync_playwright

FRAME_MS = 1000 / 60
# Apart from the task's own code: notes each change of phase, and each key as it arrives.
WITNESS = """
window.changes = [];
window.presses = [];
new MutationObserver(() => {
  const phase = document.querySelector(".stage")?.dataset.phase;
  if (phase && phase !== changes.at(-1)?.[0]) changes.push([phase, performance.now()]);
}).observe(document, { subtree: true, childList: true, attributeFilter: ["data-phase"] });
addEventListener("keydown", () => presses.push(performance.now()), true);
"""


def play(server: Server, browser: Browser, trials: int, latency: int) -> None:
    task = {"blocks": 1, "trials_per_block": trials, "blank_ms": 500, "feedback_ms": 700}
    study = server.study(task=task | {"dimensions": [16], "timer": "on"})
    person, random = BrowserParticipant(browser.new_context()), Random(1)
    person.page.add_init_script(WITNESS)
    network = SlowNetwork(person.page, latency)
    person.reach_task(server.url + study.path)
    person.await_stimulus(1)
    transferred = network.bytes_received
    for trial in range(1, trials + 1):
        person.await_stimulus(trial)
        person.page.wait_for_timeout(random.uniform(100, 400))
        person.page.keyboard.press("f")
    person.continue_from("rest")
    person.finish()

    rows, changes = server.trials(study), person.page.evaluate("changes")
    stored = [
        row[f"{part}_ms"] - row[f"{part}_intended_ms"]
        for row in rows
        for part in ("blank", "feedback")
    ]
    witnessed = [
        end - start - task[f"{phase}_ms"]
        for (phase, start), (_, end) in pairwise(changes)
        if phase in ("blank", "feedback")
    ]
    drawn = [time for phase, time in changes if phase == "stimulus"]
    presses = person.page.evaluate("presses")
    gaps = [key - on - row["rt_ms"] for row, on, key in zip(rows, drawn, presses, strict=True)]
    delay = statistics.median(row["feedback_delay_ms"] for row in rows)
    print(f"{latency} ms of latency: {transferred / 1000:.1f} KB to the first trial")
    for name, errors in (("stored", stored), ("seen from outside", witnessed)):
        within = sum(abs(error) <= FRAME_MS + 0.1 for error in errors)
        print(f"  intervals within a frame, {name}: {within} of {len(errors)}")
    spread = f"{statistics.mean(gaps):.1f} ms (SD {statistics.stdev(gaps):.1f})"
    print(
        f"  drawing to key, less the stored response time: {spread}; feedback after {delay:.0f} ms"
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--trials", type=int, default=100)
    with installation() as (running, _), sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for added in (0, 300):
            play(running, chromium, parser.parse_args().trials, added)
