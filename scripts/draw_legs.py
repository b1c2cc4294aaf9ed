"""Regenerate docs/images/legs.png and amoebas.png from the participant's own drawing code."""

import shutil
from pathlib import Path

from playwright.sync_api import Route, sync_playwright

ROOT = Path(__file__).resolve().parents[1]

PAGE = """<!doctype html>
<style>
  body { margin: 0; font: 16px sans-serif; }
  section { display: grid; width: max-content; padding: 20px; gap: 24px 32px; }
  figure { margin: 0; text-align: center; }
  svg { display: block; margin-bottom: 6px; }
  #legs { grid-template-columns: repeat(8, auto); }
  #legs div { display: flex; }
  #legs svg { width: 76px; }
  #amoebas { grid-auto-flow: column; }
  #amoebas svg { width: 440px; }
</style>
<section id="legs"></section>
<section id="amoebas"></section>
"""

DRAW = """async () => {
  const { drawAmoeba } = await import("/amoeba.js");
  const { BODY_RADIUS, REACH } = await import("/legs.js");
  const add = (parent, tag) => parent.appendChild(document.createElement(tag));
  const figure = (parent, svg, caption) => {
    const node = add(parent, "figure");
    node.append(svg);
    add(node, "figcaption").append(caption);
  };
  for (let kind = 1; kind <= 16; kind++) {
    const pair = add(document.getElementById("legs"), "div");
    for (const id of [`${kind}a`, `${kind}b`]) {
      const svg = drawAmoeba([id]);
      svg.querySelector(".body").remove();
      svg.setAttribute("viewBox", `-36 ${-REACH} 72 ${REACH - BODY_RADIUS + 2}`);
      figure(pair, svg, id);
    }
  }
  for (const legs of [
    "5a 7b 8a 9a",
    "3b 13a 11b 6b 15a 10a 2b 1b 16b 12a",
    "1a 15b 14b 2a 4b 9b 12b 3a 8b 13b 11a 7a 10b 5b 6a 16a",
  ].map((ids) => ids.split(" "))) {
    figure(document.getElementById("amoebas"), drawAmoeba(legs), `${legs.length} legs`);
  }
}"""


def serve(route: Route) -> None:
    name = route.request.url.rpartition("/")[2]
    if name:
        route.fulfill(path=ROOT / "static/participant" / name, content_type="text/javascript")
    else:
        route.fulfill(body=PAGE, content_type="text/html")


def main() -> None:
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        page.route("**/*", serve)
        page.goto("http://drawings.test/")
        page.evaluate(DRAW)
        for name in ("legs", "amoebas"):
            page.locator(f"#{name}").screenshot(path=ROOT / "docs/images" / f"{name}.png")


if __name__ == "__main__":
    main()
