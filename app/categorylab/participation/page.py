"""The page in which a participant's browser runs a study."""

from flask import render_template

from categorylab.studies import pay, platform_texts
from categorylab.studies.definition import Definition
from categorylab.studies.texts import MARKDOWN

_ON_THE_LANDING_PAGE = {"welcome_back", "no_larger_screen", "platform_code"}
# Sent by the step that needs them, so that the page stays small.
_ON_THE_SERVER = {*MARKDOWN, *pay.TEXTS, *platform_texts.TEXTS} - _ON_THE_LANDING_PAGE


def page_config(definition: Definition) -> dict[str, object]:
    return {
        "title": definition.title,
        "task": definition.task.front_end,
        "settings": definition.task.browser_settings(),
        "texts": {
            name: text for name, text in definition.wording.items() if name not in _ON_THE_SERVER
        },
    }


def render_page(script: str, definition: Definition, **extra: object) -> str:
    config = page_config(definition) | extra
    return render_template("participant/page.html", script=script, page=config, study=definition)
