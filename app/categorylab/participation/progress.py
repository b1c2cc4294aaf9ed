"""Moves a session on. Each function runs in one write transaction, and can safely be repeated."""

import secrets
import time

from categorylab.participation import steps
from categorylab.participation.payloads import Answers, Claim, Draft, Submission
from categorylab.payments import dues
from categorylab.quality.assessment import assess
from categorylab.recruiters import exits
from categorylab.refusals import RefusedError, unknown_link
from categorylab.store import drafts, responses, sessions
from categorylab.store.database import Connection, Row
from categorylab.studies import places
from categorylab.studies.catalog import definition_for
from categorylab.studies.definition import Definition
from categorylab.studies.texts import to_html
from categorylab.validation import Empty, Json

# No letters that pass for digits, and a letter first so that no spreadsheet takes it for a number.
_CODE_LETTERS = "ACDFGHJKMNPQRTUVWXY"
_CODE_CHARACTERS = _CODE_LETTERS + "34679"


def find(connection: Connection, token: str) -> tuple[Row, Definition]:
    session = sessions.by_token(connection, token)
    if session is None:
        raise unknown_link()
    return session, definition_for(connection, session)


def claim(connection: Connection, token: str, request: Claim) -> Json:
    """Make a newly loaded page the only one that may respond, and tell it where things stand."""
    session, definition = find(connection, token)
    same_browser = session.page in (request.page, *request.earlier.pages)
    draft = {
        "draft": drafts.find(connection, session.id, session.step),
        "same_browser": same_browser,
    }
    if session.status != "active" or session.page == request.page:
        return _reply(connection, definition, session, {}) | draft
    now = time.time()
    changes = places.renew(connection, session, definition.assignment, now)
    changes["page"] = request.page
    if session.page is not None:
        sessions.add_interruption(connection, session, now)
        # Only the browser that held the session last can vouch that the step is still unseen.
        if not same_browser or request.earlier.unanswered_step == session.step:
            changes["reshown_step"] = session.step
    sessions.update(connection, session.id, changes)
    return _reply(connection, definition, session, changes) | draft


def respond(connection: Connection, token: str, step: int, submission: Submission) -> Json:
    """Store the response to a step, and return its feedback with the next step."""
    session, definition = find(connection, token)
    _require_page(session, definition, submission.page)
    if step == session.last_step:
        return _reply(connection, definition, session, {})
    _require_step(session, step)

    now = time.time()
    task = definition.task
    if submission.feedback_timing is not None:
        if session.last_feedback is None:
            raise RefusedError("malformed", "feedback_timing: the step before had no feedback")
        for table, timing in task.feedback_timing(submission.feedback_timing).items():
            responses.amend(connection, table, session.id, session.last_step, timing)
    if submission.signals is not None:
        place = {"session_id": session.id, "step": step}
        responses.add(connection, "signals", place | submission.signals.model_dump())

    changes = places.renew(connection, session, definition.assignment, now)
    changes |= {"step": step + 1, "last_step": step, "last_feedback": None}
    match session.plan["steps"][step]["type"]:
        case "instructions":
            Empty.model_validate(submission.response)
        case "questions" | "comprehension":
            changes |= _store_answers(connection, definition, session, submission.response)
        case _:
            changes |= _store_trial(connection, definition, session, submission.response, now)

    match session.plan["steps"][changes["step"]]["type"]:
        case "screened_out":
            changes |= {"status": "screened_out", "place_until": 0}
        case "finished":
            changes |= {"status": "finished"} | completion(now)
    if "status" in changes:
        end(connection, definition, session, changes)
    else:
        sessions.update(connection, session.id, changes)
    if changes.get("task_done"):
        # Pay and credit are earned now: they may close the page on the closing questions.
        done = session._asdict() | changes
        assess(connection, definition, done)
        dues.record(connection, definition, done)
        exits.on_task_done(connection, done)
    return _reply(connection, definition, session, changes)


def end(connection: Connection, definition: Definition, session: Row, changes: Json) -> None:
    """Store the `changes` that give an active session its last status."""
    sessions.update(connection, session.id, changes)
    ended = session._asdict() | changes
    # Whoever has done the task was assessed then.
    if not ended["task_done"] and ended["status"] != "withdrawn":
        assess(connection, definition, ended)
    dues.record(connection, definition, ended)


def current_view(connection: Connection, definition: Definition, session: Json) -> Json:
    status = session["status"]
    if status in ("stopped", "withdrawn"):
        view = leaving_view(definition, status) | {"code": session["completion_code"]}
        if status == "stopped" and session["task_done"]:
            view["html"] += to_html(definition.wording["debrief"])
    else:
        view = steps.view(definition, session)
    return view if status == "active" else view | exits.view(connection, definition, session)


def leaving_view(definition: Definition, status: str) -> Json:
    return {"type": status, "html": to_html(definition.wording[status])}


def save_draft(connection: Connection, token: str, step: int, draft: Draft) -> Json:
    """Keep an unfinished response. Like any contact, this keeps the participant's place."""
    session, definition = find(connection, token)
    _require_page(session, definition, draft.page)
    _require_step(session, step)
    plan = session.plan
    content = definition.task.checked_draft(plan["steps"][step], plan["setup"], draft.content)
    if content is None:
        raise RefusedError("malformed", f"Step {step} takes no drafts.")
    drafts.put(connection, session.id, step, draft.revision, content)
    changes = places.renew(connection, session, definition.assignment, time.time())
    sessions.update(connection, session.id, changes)
    return {}


def _require_page(session: Row, definition: Definition, page: str) -> None:
    if session.page is None:
        raise RefusedError("out_of_order", "The session must be claimed first.")
    if page != session.page:
        raise RefusedError("elsewhere", definition.wording["elsewhere"])


def _require_step(session: Row, step: int) -> None:
    if session.status != "active":
        raise RefusedError("out_of_order", "The session has ended.")
    if step != session.step:
        raise RefusedError("out_of_order", f"Step {session.step} is next, not step {step}.")


def _store_answers(
    connection: Connection, definition: Definition, session: Row, response: Json
) -> Json:
    step = session.plan["steps"][session.step]
    given = Answers.model_validate(response).answers
    questions = steps.questions_in(definition, step)
    if unasked := given.keys() - {question.name for question in questions}:
        raise RefusedError("malformed", f"answers.{min(unasked)}: there is no such question")
    is_check = step["type"] == "comprehension"
    right = {check.name: check.right for check in definition.checks} if is_check else {}
    for question in questions:
        answer = given.get(question.name, "")
        if fault := question.fault_in(answer):
            raise RefusedError("malformed", f"answers.{question.name}: {fault}")
        row = {
            "session_id": session.id,
            "step": session.step,
            "section": step.get("section", "comprehension"),
            "attempt": step.get("attempt", 1),
            "question": question.name,
            "answer": answer,
            "correct": answer == right[question.name] if is_check else None,
        }
        responses.add(connection, "answers", row)
    return {"step": session.plan["task_start"]} if is_check and given == right else {}


def _store_trial(
    connection: Connection, definition: Definition, session: Row, response: Json, now: float
) -> Json:
    task, plan = definition.task, session.plan
    reshown = session.reshown_step == session.step
    step = plan["steps"][session.step]
    outcome = task.score(step, plan["setup"], session.tally, reshown, response)
    changes: Json = {"tally": outcome.tally, "last_feedback": outcome.feedback}
    place = {"session_id": session.id, "step": session.step, "received_at": now}
    for table, rows in outcome.rows.items():
        responses.add(connection, table, *(place | row for row in rows))
    if outcome.ends_trial:
        trials = session.trials + 1
        changes |= {"trials": trials, "task_done": trials == task.trial_count()}
    return changes


def _reply(connection: Connection, definition: Definition, session: Row, changes: Json) -> Json:
    current = session._asdict() | changes
    view = current_view(connection, definition, current)
    return {"feedback": current["last_feedback"], "next": view}


def completion(now: float) -> Json:
    """The changes to a session that has earned its code."""
    rest = "".join(secrets.choice(_CODE_CHARACTERS) for _ in range(9))
    return {"finished_at": now, "completion_code": secrets.choice(_CODE_LETTERS) + rest}
