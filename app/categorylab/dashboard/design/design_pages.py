"""The Design tab. Its script sends the form as JSON, so that no failure loses any typing."""

from flask import Response, abort, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from pydantic import ValidationError

from categorylab.dashboard.access import may, private_blueprint, researcher, this_study
from categorylab.dashboard.design import curves, feedback, saving
from categorylab.dashboard.design.forms import ReplacementForm
from categorylab.dashboard.design.review import Review, Submission, review, shows_exactly
from categorylab.dashboard.design.sections import render_form
from categorylab.dashboard.layout import tab
from categorylab.dashboard.watch.unreadable_pages import explain
from categorylab.errors import InputError
from categorylab.store import versions
from categorylab.studies import catalog, files, history
from categorylab.validation import Json, describe
from categorylab.web.context import database

blueprint = private_blueprint("design")
blueprint.add_app_template_filter(feedback.in_words)
blueprint.add_app_template_filter(feedback.summary, "design_summary")
_VERSION = "/studies/<name>/design/versions/<int(min=1, max=2147483647):number>"
_VERSIONS_A_PAGE = 20


@blueprint.get("/studies/<name>/design")
@tab("Design", 20)
def edit(name: str) -> str:
    with database().read() as connection:
        found = review(connection, name, None)
        frozen = catalog.is_frozen(connection, found.study)
        at_stake = saving.what_a_change_deletes(connection, found.study)
    access = "nothing" if not may("editor") else "wording" if frozen else "everything"
    return render_form("edit", found, access=access, frozen=frozen, at_stake=at_stake)


def _submission() -> Submission | None:
    try:
        return (
            Submission.model_validate_json(request.get_data()) if request.method == "POST" else None
        )
    except ValidationError as error:
        raise InputError(describe(error)) from None


@blueprint.errorhandler(InputError)
def _refused(error: InputError) -> ResponseReturnValue:
    if isinstance(error, catalog.UnreadableStudyError):
        return explain(error)
    return {"problems": [((), str(error))]}, 400


@blueprint.route("/studies/<name>/design/preview", methods=["GET", "POST"])
def preview(name: str) -> Json:
    """Of the form that is sent, or else of the saved design. Nothing is stored."""
    with database().read() as connection:
        found = review(connection, name, _submission())
    return {
        "problems": feedback.problems(found),
        "texts": feedback.of_texts(found),
        "design": found.definition and feedback.of_design(found.definition),
    }


@blueprint.route("/studies/<name>/design/curves", methods=["GET", "POST"])
def predictions(name: str) -> Json:
    with database().read() as connection:
        found = review(connection, name, _submission())
    if found.definition is None:
        return {"problems": feedback.problems(found)}
    job = curves.job_for(database(), found.study, found.definition, researcher().account_id)
    figure = url_for("results.result_file", name=name, job_id=job.id, file="curves.svg")
    return {
        "status": job.status,
        "message": job.message,
        "progress": job.progress,
        "figure": figure,
    }


@blueprint.post("/studies/<name>/design")
def save(name: str) -> ResponseReturnValue:
    sent = _submission()
    assert sent is not None
    with database().read() as connection:
        found = review(connection, name, sent)
    if found.problems or found.definition is None:
        return {"problems": feedback.problems(found)}, 400
    if found.clashes:
        return {"clashes": list(map(feedback.clash, found.clashes)), "version": found.version}, 409
    try:
        done, number = saving.store(found.study, found.definition, may_delete=sent.agrees_to_delete)
    except saving.WouldDeleteError as lost:
        return {"deletes": str(lost)}, 409
    if sent.version != found.version:
        done += " Someone else saved changes while you were editing, and those are here too."
    if shows_exactly(sent, found.definition):
        return {"saved": done, "version": number}
    flash(done, "success")
    return {"saved": done, "reload": True}


@blueprint.post("/studies/<name>/design/upload")
def upload(name: str) -> ResponseReturnValue:
    form = ReplacementForm()
    try:
        if not form.validate():
            raise InputError("Choose a study file.")
        with database().read() as connection:
            study = catalog.named(connection, name)
            if request.form.get("version") != str(versions.current_number(connection, study.id)):
                raise InputError("Someone else has just changed the design. Look, then try again.")
        agreed = "agrees_to_delete" in request.form
        done, _ = saving.store(study, form.definition(), may_delete=agreed)
        flash(done, "success")
    except saving.WouldDeleteError as lost:
        flash(
            f"Nothing was changed. This file would delete {lost}. Tick the box to agree.", "danger"
        )
    except InputError as error:
        flash(f"Nothing was changed. {error}", "danger")
    return redirect(url_for(".edit", name=name))


@blueprint.get("/studies/<name>/design.toml")
@blueprint.get(f"{_VERSION}.toml")
def download(name: str, number: int | None = None) -> Response:
    definition = _entry(number).definition if number else this_study().definition
    response = Response(files.to_toml(definition), mimetype="application/toml")
    filename = f"{name}-version-{number}.toml" if number else f"{name}.toml"
    response.headers.set("Content-Disposition", "attachment", filename=filename)
    return response


@blueprint.get("/studies/<name>/design/versions")
def list_versions(name: str) -> str:
    with database().read() as connection:
        study = catalog.named(connection, name)
        current = versions.current_number(connection, study.id)
        first = min(max(request.args.get("from", current, type=int), 1), current)
        numbers = range(first, 0, -1)[:_VERSIONS_A_PAGE]
        entries = [history.entry(connection, study, number) for number in numbers]
    return render_template("dashboard/design/history.html", entries=entries, current=current)


@blueprint.get(_VERSION)
def version(name: str, number: int) -> str:
    definition = _entry(number).definition
    found = Review(this_study(), number, definition.spelled_out().texts, definition)
    return render_form("version", found, access="nothing")


@blueprint.get("/studies/<name>/design/wording/<texts_version>")
def wording_seen(name: str, texts_version: str) -> ResponseReturnValue:
    number = None
    if texts_version.isalnum():
        with database().read() as connection:
            number = history.number_with_wording(connection, this_study(), texts_version)
    if number is None:
        abort(404, "This study has never had that wording. It may have been imported.")
    return redirect(url_for(".version", name=name, number=number))


def _entry(number: int) -> history.Entry:
    with database().read() as connection:
        found = history.entry(connection, catalog.named(connection, this_study().name), number)
    return found or abort(404, "This study has no such version.")
