"""How the form is laid out."""

from collections import defaultdict

from flask import render_template

from categorylab.dashboard.design import feedback, typing_in
from categorylab.dashboard.design.review import Review
from categorylab.studies.controls import Control, controls_for
from categorylab.studies.definition import SHARED_TEXTS, Definition
from categorylab.studies.texts import MARKDOWN


def render_form(template: str, found: Review, **context: object) -> str:
    definition = (found.definition or found.study.definition).spelled_out()
    return render_template(
        f"dashboard/design/{template}.html",
        definition=definition,
        version=found.version,
        values=typing_in.shown(controls_for(definition.task.type), definition.model_dump()),
        described=feedback.of_texts(found),
        sections=_field_sections(definition),
        long_texts=_long_texts(definition),
        short_texts=_short_texts(definition),
        screens=definition.task.screens,
        shown=typing_in.shown,
        **context,
    )


def _field_sections(definition: Definition) -> dict[str, dict[str, Control]]:
    """By title. Each table of the study file is a section of its own."""
    sections: defaultdict[str, dict[str, Control]] = defaultdict(dict)
    for name, control in controls_for(definition.task.type).fields.items():
        if control.kind not in ("constant", "table"):
            sections[control.title if control.kind == "object" else control.section][name] = control
    return sections


def _long_texts(definition: Definition) -> dict[str, str]:
    known = definition.default_texts()
    return {name: label for name, label in MARKDOWN.items() if name in known}


def _short_texts(definition: Definition) -> dict[str, list[str]]:
    """Every other text, by group."""
    own = definition.task.text_groups
    grouped = {name for names in own.values() for name in names}
    rest = [name for name in definition.task.default_texts() if name not in grouped]
    return {
        title: [name for name in names if name not in MARKDOWN]
        for title, names in ({"The task": rest} | own | SHARED_TEXTS).items()
    }
