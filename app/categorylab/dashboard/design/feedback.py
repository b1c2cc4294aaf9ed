"""What the form shows of itself as it is filled in."""

from random import Random

from flask import render_template, request

from categorylab.dashboard.design.review import Review
from categorylab.participation.page import page_config
from categorylab.studies import texts
from categorylab.studies.changes import Change
from categorylab.studies.definition import LONGEST_TEXT, Definition
from categorylab.studies.following import contradiction
from categorylab.studies.gaps import GAP
from categorylab.studies.mistakes import Path
from categorylab.validation import Json


def problems(found: Review) -> list[tuple[Path, str]]:
    return [
        (path, f"{message[:1].upper()}{message[1:].removesuffix('.')}.")
        for path, message in found.problems.items()
    ]


def in_words(value: object) -> str:
    """A value of a definition, for the history and for a clash."""
    if isinstance(value, list):
        return ("\n" if value and isinstance(value[0], dict) else ", ").join(map(in_words, value))
    if isinstance(value, dict):
        return " · ".join(f"{key}: {in_words(each)}" for key, each in value.items() if each != [])
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "" if value is None else str(value)


def clash(change: Change) -> str:
    return f"{change.label}: {in_words(change.after) or '(nothing)'}"


def of_texts(found: Review) -> Json:
    """By name: the standard text, a warning if one is due, and HTML if it is Markdown."""
    definition = found.definition or found.study.definition
    values, described = definition.text_values(), {}
    for name, standard in definition.default_texts().items():
        typed = str(found.texts.get(name, standard))[:LONGEST_TEXT]
        described[name] = {"standard": standard, "warning": _warning(typed, standard, values)}
        if name in texts.MARKDOWN:
            described[name]["html"] = texts.to_html(texts.fill(typed, values))
    instructions = described["instructions"]
    instructions["warning"] = instructions["warning"] or contradiction(definition) or ""
    return described


def _warning(typed: str, standard: str, anywhere: Json) -> str:
    if gaps := GAP.findall(typed):
        return f"Fill in before opening the study: {', '.join(dict.fromkeys(gaps))}"
    used, own = (set(texts.PLACEHOLDER.findall(text)) for text in (typed, standard))
    if unknown := used - own - anywhere.keys():
        return f"{{{min(unknown)}}} stands for nothing here, so participants would see it as it is."
    if not typed.strip():
        return "This is empty, so participants would see nothing here."
    if dropped := own - used - anywhere.keys():
        return f"The standard text has {{{min(dropped)}}}, which this one leaves out."
    return ""


def summary(definition: Definition) -> str:
    cells, trials = len(definition.task.cells()), definition.task.trial_count()
    counts = {"cell": cells, "participant": cells * definition.assignment.quota, "trial": trials}
    parts = [f"{count:,} {noun}{'s' * (count > 1)}" for noun, count in counts.items()]
    return f"{' · '.join(parts)} each · about {definition.minutes:,} minutes"


def of_design(definition: Definition) -> Json:
    tables = {name: getattr(definition, name) for name in Definition.model_fields}
    left = len(definition.untranslated())
    return {
        "summary": summary(definition),
        "summaries": {
            name: table.summary() for name, table in tables.items() if hasattr(table, "summary")
        }
        | {"texts": f"Texts and questions that are still in English: {left}." if left else ""},
        "direction": definition.writing_direction,
        "specimen": _specimen(definition),
    }


def _specimen(definition: Definition) -> Json:
    """A participant's page that shows one screen, chosen in the query string."""
    task = definition.task
    conditions = task.specimen_conditions()
    condition = min(max(request.args.get("condition", 0, type=int), 0), len(conditions) - 1)
    screen = request.args.get("screen", "")
    screen = screen if screen in task.screens else next(iter(task.screens))
    view = task.specimen(condition, screen, Random(request.args.get("draw", "")))
    page = page_config(definition) | {"specimen": view}
    settings = task.browser_settings()
    return {
        "conditions": conditions,
        "condition": condition,
        "size": [settings["minimum_width"], settings["minimum_height"]],
        "page": render_template("dashboard/design/specimen.html", study=definition, page=page),
    }
