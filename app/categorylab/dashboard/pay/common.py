"""What the Pay tab's routes share."""

import re
from contextlib import AbstractContextManager

from flask import redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from categorylab.dashboard.access import private_blueprint, researcher, this_study
from categorylab.payments import batches, costs, restores, summary, syncing
from categorylab.payments.syncing import Link
from categorylab.store import pay_states
from categorylab.store.database import Connection
from categorylab.web.context import database, settings

blueprint = private_blueprint("pay")


def link() -> AbstractContextManager[Link | None]:
    return syncing.link_of(database(), settings(), this_study())


def who() -> str:
    return researcher().email


def to(endpoint: str, **values: int) -> ResponseReturnValue:
    return redirect(url_for(f"pay.{endpoint}", name=this_study().name, **values), 303)  # type: ignore[arg-type]


def _numbers(given: list[str]) -> set[int]:
    return {int(each) for each in given if re.fullmatch(r"[0-9]{1,9}", each)}


def ticked() -> set[int]:
    return _numbers(request.form.getlist("participant"))


def after() -> int:
    """Where a long list starts."""
    return max(_numbers(request.args.getlist("after")), default=0)


def render(connection: Connection, page: str, **values: object) -> str:
    study = this_study()
    state = pay_states.of_study(connection, study.id)
    with_prolific = state.prolific_id or state.listed_at or costs.on_prolific(connection, study)
    return render_template(
        f"dashboard/pay/{page}.html",
        money=study.definition.pay.shown,
        state=state,
        uses_api=syncing.uses_api(settings(), state),
        with_prolific=with_prolific,
        locked=restores.is_locked(connection, study.id),
        methods=batches.METHODS,
        states=summary.STATES,
        **values,
    )
