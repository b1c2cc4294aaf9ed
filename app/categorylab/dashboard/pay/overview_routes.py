"""What a study costs and what has been paid, and what other pages show of that."""

import json

from flask import Response, render_template
from flask.typing import ResponseReturnValue

from categorylab.dashboard.access import log, needs, this_study
from categorylab.dashboard.job_state import job_state
from categorylab.dashboard.layout import panel, tab
from categorylab.dashboard.pay.common import blueprint, render, to
from categorylab.payments import costs, restores, summary
from categorylab.store import jobs, ledger, pay_states, payouts
from categorylab.store.database import Connection, Row
from categorylab.studies.catalog import Study
from categorylab.web.context import database

_JOB, _KIND = "bonus", "simulated"
_BATCHES_SHOWN = 50


@blueprint.get("/studies/<name>/pay")
@tab("Pay", 60)
def overview(name: str) -> ResponseReturnValue:
    study = this_study()
    with database().read() as connection:
        job = job_state(connection, _JOB, study, _KIND)
        stored = (
            jobs.file(connection, study.id, job.done.id, costs.FORECAST_FILE) if job.done else None
        )
        return render(
            connection,
            "overview",
            cost=costs.cost(connection, study),
            rate=costs.rate(connection, study),
            summary=summary.Summary(connection, study.id),
            batches=payouts.batches(connection, study.id, _BATCHES_SHOWN),
            job=job.latest,
            bonuses=json.loads(stored) if stored else None,
        )


@blueprint.post("/studies/<name>/pay/forecast")
def forecast_bonus(name: str) -> ResponseReturnValue:
    with database().write() as connection:
        jobs.enqueue(connection, _JOB, this_study().id, _KIND, {})
    return to("overview")


@blueprint.get("/studies/<name>/pay/payments.csv")
@needs("editor")
def records(name: str) -> ResponseReturnValue:
    with database().write() as connection:
        log(connection, "Exported the payment records, with platform ids")
    with database().read() as connection:
        table = summary.to_csv(connection, this_study().id)
    headers = {"Content-Disposition": f"attachment; filename={name}-payments.csv"}
    return Response(table, mimetype="text/csv", headers=headers)


@panel("alerts", 60)
def _alerts(connection: Connection, study: Study) -> str:
    state = pay_states.of_study(connection, study.id)
    if not (study.definition.pay.is_set or state.prolific_id):
        return ""
    found = []
    if restores.is_locked(connection, study.id):
        found.append("Paying is locked after a restore, until this study has been reconciled.")
    if unknown := payouts.count_in(connection, study.id, ["unknown"]):
        found.append(f"It is not known whether {unknown:,} of the participants have been paid.")
    if study.status in ("open", "paused") and (low := costs.low_rate_warning(connection, study)):
        found.append(low)
    if state.sync_error:
        found.append(f"Returns and time-outs are not coming through. {state.sync_error}")
    sending = state.described and state.described["status"] == "ACTIVE"
    if sending and study.status != "open":
        found.append("Prolific is still sending people, who are turned away. Pause it there too.")
    elif sending and not costs.on_prolific(connection, study):
        found.append("Prolific is still sending people, but this study now recruits another way.")
    return render_template("dashboard/pay/alerts.html", alerts=found, study=study) if found else ""


@panel("participant", 60)
def _participant(connection: Connection, study: Study, session: Row) -> str:
    if session.kind != "live":
        return ""
    record, pay = ledger.numbered(connection, study.id, session.participant), study.definition.pay
    if not (pay.is_set or (record and record.status)):
        return ""
    return render_template(
        "dashboard/pay/participant.html", record=record, money=pay.shown, states=summary.STATES
    )
