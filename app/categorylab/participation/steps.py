"""A session's steps, from demographics to the end: their order, and what the browser is sent."""

from random import Random

from categorylab.studies.definition import Definition
from categorylab.studies.questions import LONGEST_ANSWER, Question
from categorylab.studies.texts import to_html
from categorylab.validation import Json


def draw_plan(definition: Definition, cell: str, random: Random) -> Json:
    setup, task_steps = definition.task.plan(cell, random)
    steps: list[Json] = []
    if definition.demographics:
        steps.append({"type": "questions", "section": "demographics"})
    steps.append({"type": "instructions"})
    if definition.checks:
        # Every attempt is a step of its own, and passing skips the rest.
        for attempt in range(1, definition.comprehension_attempts + 1):
            # Shuffled, so that order gives no answer away.
            sizes = [len(check.wrong) + 1 for check in definition.checks]
            orders = [random.sample(range(size), size) for size in sizes]
            steps.append({"type": "comprehension", "attempt": attempt, "orders": orders})
        steps.append({"type": "screened_out"})
    task_start = len(steps)
    steps += task_steps
    if definition.closing:
        steps.append({"type": "questions", "section": "closing"})
    steps.append({"type": "finished"})
    return {"setup": setup, "steps": steps, "task_start": task_start}


def questions_in(definition: Definition, step: Json) -> list[Question]:
    if step["type"] == "questions":
        return definition.questions(step["section"])
    return [
        Question(
            name=check.name,
            prompt=check.prompt,
            type="choice",
            options=[[check.right, *check.wrong][index] for index in order],
            required=True,
        )
        for check, order in zip(definition.checks, step["orders"], strict=True)
    ]


def view(definition: Definition, session: Json) -> Json:
    """What the browser needs for the step that awaits a response, and nothing more."""
    index, setup, wording = session["step"], session["plan"]["setup"], definition.wording
    step = session["plan"]["steps"][index]
    shown: Json = {"step": index, "type": step["type"]}
    match step["type"]:
        case "questions":
            return shown | _form(definition, step) | {"section": step["section"]}
        case "instructions":
            return shown | _instructions(definition, setup)
        case "comprehension":
            attempt = {"attempt": step["attempt"]}
            return shown | _instructions(definition, setup) | _form(definition, step) | attempt
        case "screened_out":
            return shown | {"html": to_html(wording["screened_out"])}
        case "finished":
            return shown | {"html": to_html(wording["debrief"]), "code": session["completion_code"]}
    if session["kind"] == "simulated":
        shown |= definition.task.told_to_bots(step)
    reshown = session["reshown_step"] == index
    return shown | definition.task.show(step, setup, session["tally"], reshown)


def _form(definition: Definition, step: Json) -> Json:
    questions = [question.model_dump() for question in questions_in(definition, step)]
    return {"questions": questions, "longest_answer": LONGEST_ANSWER}


def _instructions(definition: Definition, setup: Json) -> Json:
    markdown, example = definition.task.instructions(setup, definition.wording)
    markdown = f"{markdown}\n\n{definition.pay.statement(definition.wording)}"
    return {"html": to_html(markdown), "example": example}
