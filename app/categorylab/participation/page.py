"""The page in which a participant's browser runs a study."""

from flask import render_template

from categorylab.studies.definition import Definition

# The steps that need these bring them. The debrief, above all, must not arrive early.
_LONG_TEXTS = {"consent", "instructions", "instructions_timer", "debrief", "screened_out"}


def render_page(script: str, definition: Definition, **extra: object) -> str:
    wording = definition.wording
    config = {
        "title": definition.title,
        "task": definition.task.type,
        "settings": definition.task.browser_settings(),
        "texts": {name: wording[name] for name in wording if name not in _LONG_TEXTS},
        **extra,
    }
    return render_template("participant/page.html", script=script, page=config)
