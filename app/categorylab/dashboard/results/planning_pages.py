"""Recovery and power: what a study's design can show, before anyone is paid."""

from dataclasses import asdict

from flask import flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from flask_wtf import FlaskForm
from wtforms import FloatField, SelectChoice, SelectField, StringField, SubmitField
from wtforms.validators import InputRequired

from categorylab.dashboard.access import (
    private_blueprint,
    this_study,
    visible_studies,
)
from categorylab.dashboard.job_state import job_state
from categorylab.dashboard.layout import tab
from categorylab.errors import InputError
from categorylab.payments import costs
from categorylab.reports.planning_options import (
    HOURLY_PAY,
    PowerOptions,
    RecoveryOptions,
    parse_pay,
    parse_sizes,
)
from categorylab.store import counts, jobs
from categorylab.store.database import Connection
from categorylab.studies.amounts import major_units
from categorylab.studies.catalog import Study
from categorylab.validation import Json
from categorylab.web.context import database

blueprint = private_blueprint("planning")
_KIND = "simulated"


class _RecoveryForm(FlaskForm):  # type: ignore[misc]
    lapse = FloatField(
        "Lapse rate",
        [InputRequired()],
        default=RecoveryOptions.lapse,
        description="The share of responses that are a coin toss.",
    )
    submit = SubmitField("Run recovery")

    def arguments(self) -> Json:
        return asdict(RecoveryOptions(lapse=self.lapse.data or 0))


class _PowerForm(FlaskForm):  # type: ignore[misc]
    comparison = SelectField("Evidence for")
    pilot = SelectField("Participants like those of")
    sizes = StringField(
        "Sample sizes",
        description="Of the whole study, such as 90, 180. If empty, a range that suits it.",
    )
    pay = StringField("Pay for each", description="If empty, 12 an hour, or 9 in GBP.")
    currency = SelectField("Currency", choices=[SelectChoice(code) for code in HOURLY_PAY])
    fee = FloatField("Platform’s fee (%)", [InputRequired()], default=0)
    submit = SubmitField("Run power analysis")

    def arguments(self) -> Json:
        options = PowerOptions(
            comparison=self.comparison.data,
            sizes=parse_sizes(self.sizes.data),
            pay=parse_pay(self.pay.data),
            currency=self.currency.data,
            fee_percent=self.fee.data or 0,
        )
        return {"options": asdict(options), "pilot": self.pilot.data}


@blueprint.route("/studies/<name>/planning", methods=["GET", "POST"])
@tab("Planning", 35)
def planning_page(name: str) -> ResponseReturnValue:
    study = this_study()
    with database().read() as connection:
        forms = {
            "recovery": _form(_RecoveryForm, "recovery"),
            "power": _form(_PowerForm, "power", **_own_pay(connection, study)),
        }
        forms["power"].comparison.choices = study.definition.task.comparisons()
        forms["power"].pilot.choices = _pilots(connection, study)
        states = {job_type: job_state(connection, job_type, study, _KIND) for job_type in forms}
    for job_type, form in forms.items():
        if form.submit.data and form.validate():
            try:
                with database().write() as connection:
                    jobs.enqueue(connection, job_type, study.id, _KIND, form.arguments())
                return redirect(url_for(".planning_page", name=name, _anchor=job_type))
            except InputError as error:
                flash(str(error), "danger")
    return render_template("dashboard/results/planning.html", forms=forms, states=states)


def _form(kind: type[FlaskForm], prefix: str, **defaults: object) -> FlaskForm:
    """Sees a submission only if it is its own, and so keeps its defaults otherwise."""
    own = request.form if f"{prefix}-submit" in request.form else None
    return kind(formdata=own, prefix=prefix, **defaults)


def _own_pay(connection: Connection, study: Study) -> Json:
    """So that costs here agree with those on the Pay tab."""
    pay, fee = study.definition.pay, costs.cost(connection, study).fee_percent
    if not pay.amount or pay.currency not in HOURLY_PAY:
        return {"fee": fee}
    return {"pay": str(major_units(pay.amount)), "currency": pay.currency, "fee": fee}


def _pilots(connection: Connection, study: Study) -> list[SelectChoice]:
    choices = [SelectChoice("", "40 people in the paper’s Experiment 1")]
    for other in visible_studies(connection):
        groups = counts.finished(connection, other.id)
        finished = sum(g.people for g in groups if g.kind == "live" and not g.excluded_by)
        if finished and other.definition.task.type == study.definition.task.type:
            choices.append(SelectChoice(other.name, f"{other.name} ({finished} finished)"))
    return choices
