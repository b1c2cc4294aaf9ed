"""Previews and simulated participants."""

from flask import flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from flask_wtf import FlaskForm
from wtforms import BooleanField, IntegerField, SelectField
from wtforms.validators import InputRequired, NumberRange

from categorylab.dashboard.access import log, needs, private_blueprint, researcher, this_study
from categorylab.dashboard.layout import tab
from categorylab.errors import InputError
from categorylab.opening import clearing
from categorylab.participation import rehearsal
from categorylab.participation.outline import outline
from categorylab.refusals import RefusedError
from categorylab.store import jobs
from categorylab.studies.tallies import Tallies
from categorylab.web.context import database

blueprint = private_blueprint("pilot")
# Other jobs wait while the bots play.
_MOST_BOTS = 1000


class _BotsForm(FlaskForm):  # type: ignore[misc]
    model = SelectField("Model that plays them")
    count = IntegerField("How many", [InputRequired(), NumberRange(1, _MOST_BOTS)])
    analyse = BooleanField("Analyse them afterwards", default=True)


@blueprint.route("/studies/<name>/pilot", methods=["GET", "POST"])
@tab("Pilot", 30)
@needs("editor")
def pilot_page(name: str) -> ResponseReturnValue:
    study = this_study()
    task = study.definition.task
    form = _BotsForm(model=task.default_model, count=min(max(6, 3 * len(task.cells())), _MOST_BOTS))
    form.model.choices = task.models()
    if form.validate_on_submit():
        arguments = {field: form[field].data for field in ("model", "count", "analyse")}
        with database().write() as connection:
            jobs.enqueue(connection, "bots", study.id, "simulated", arguments)
            log(
                connection, "Asked for {count} simulated participants ({model})".format(**arguments)
            )
        return redirect(url_for(".pilot_page", name=name, _anchor="simulate"))
    stages: dict[str, list[tuple[int, str]]] = {}
    for index, step in enumerate(outline(study.definition)):
        stages.setdefault(step.stage, []).append((index, step.name))
    with database().read() as connection:
        return render_template(
            "dashboard/pilot/pilot.html",
            form=form,
            stages=stages,
            people=Tallies(connection, study).by_kind,
            job=jobs.latest(connection, "bots", study.id, "simulated"),
        )


@blueprint.post("/studies/<name>/pilot/preview")
def preview(name: str) -> ResponseReturnValue:
    condition, step = request.form.get("condition", ""), request.form.get("step", 0, type=int)
    try:
        token = rehearsal.start_preview(database(), name, condition, step)
    except InputError as error:
        flash(str(error), "danger")
    except RefusedError:
        flash("The preview was cleared as it started. Try again.", "danger")
    else:
        return redirect(url_for("participant.session_page", token=token))
    return redirect(url_for(".pilot_page", name=name))


@blueprint.post("/studies/<name>/pilot/clear")
def clear(name: str) -> ResponseReturnValue:
    cleared = clearing.clear_pilot(database(), this_study(), researcher().email)
    flash(f"Previews and simulated participants cleared: {cleared:,}.", "success")
    return redirect(url_for(".pilot_page", name=name))
