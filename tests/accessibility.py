"""Checks a page with axe."""

from pathlib import Path

AXE = Path(__file__).parents[1] / "node_modules/axe-core/axe.min.js"
# A button that is half-way to its hover colours has neither's contrast.
_TRANSITIONS_END = """Promise.allSettled(document.getAnimations()
  .filter((each) => each instanceof CSSTransition).map((each) => each.finished))"""


def serious_problems(page):
    page.evaluate(AXE.read_text(encoding="utf-8"))
    page.evaluate(_TRANSITIONS_END)
    found = page.evaluate("axe.run({ resultTypes: ['violations'], preload: false })")
    return [
        (problem["id"], node["html"][:200])
        for problem in found["violations"]
        if problem["impact"] in ("serious", "critical")
        for node in problem["nodes"]
    ]
