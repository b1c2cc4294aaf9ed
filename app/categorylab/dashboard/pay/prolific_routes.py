"""The study on Prolific. Administrators lend it the lab's token, and its owners then spend."""

from collections.abc import Iterator
from contextlib import contextmanager

from flask import abort, flash, request
from flask.typing import ResponseReturnValue
from flask_wtf import FlaskForm
from wtforms import IntegerField, StringField, TextAreaField
from wtforms.validators import DataRequired, InputRequired, Length, NumberRange, Optional, Regexp

from categorylab.dashboard.access import needs, needs_administrator, this_study
from categorylab.dashboard.forms import showing_mistakes
from categorylab.dashboard.pay.common import blueprint, link, render, to, who
from categorylab.errors import InputError
from categorylab.payments import costs, launching, prolific_draft
from categorylab.payments.launching import MOST_PLACES
from categorylab.payments.syncing import Link
from categorylab.web.context import database, settings

_PATH = "/studies/<name>/pay/prolific"


class _DraftForm(FlaskForm):  # type: ignore[misc]
    description = TextAreaField(
        "What participants read on Prolific",
        [DataRequired(), Length(max=10_000)],
        render_kw={"rows": 5},
    )
    minutes = IntegerField("Estimated minutes", [InputRequired(), NumberRange(1, 1440)])
    places = IntegerField(
        "Places",
        [InputRequired(), NumberRange(1, MOST_PLACES)],
        description="Places can be added later, but not taken away.",
    )
    project = StringField(
        "Project id",
        [Optional(), Regexp(r"^[0-9a-f]{24}$", message="An id is 24 digits and letters a to f.")],
        filters=[lambda text: (text or "").strip()],
        description="The end of the project’s address on Prolific. If empty, Prolific chooses.",
    )


def _draft_form(*, posted: bool = False) -> _DraftForm:
    definition = this_study().definition
    description = (
        f"You will learn to tell categories apart. It takes about {definition.minutes} minutes, "
        f"on a computer or tablet.\n\n{definition.pay.statement(definition.wording)}"
    )
    return _DraftForm(
        formdata=request.form if posted else None,
        description=description.replace("**", "").strip(),
        minutes=definition.minutes,
        places=this_study().places,
    )


def _page(form: _DraftForm) -> ResponseReturnValue:
    with database().read() as connection:
        try:
            prolific_draft.from_design(connection, settings(), this_study())
            obstacle = None
        except InputError as error:
            obstacle = str(error)
        has_token = settings().prolific_token is not None
        return render(connection, "prolific", form=form, obstacle=obstacle, has_token=has_token)


@contextmanager
def _required_link() -> Iterator[Link]:
    with link() as linked:
        if linked is None:
            raise InputError("This study is not connected to Prolific.")
        yield linked


@blueprint.get(_PATH)
@needs("editor")
def prolific(name: str) -> ResponseReturnValue:
    return _page(_draft_form())


@blueprint.post(f"{_PATH}/draft")
@needs_administrator
def create_draft(name: str) -> ResponseReturnValue:
    form = _draft_form(posted=True)
    if form.validate():
        with showing_mistakes():
            advert = prolific_draft.Advert(*(form[f].data for f in prolific_draft.Advert._fields))
            prolific_draft.create(database(), settings(), this_study(), advert, who())
            flash("The draft is on Prolific. Nothing is spent until it is published.", "success")
            return to("prolific")
    return _page(form)


@blueprint.post(f"{_PATH}/connect")
@needs_administrator
def connect(name: str) -> ResponseReturnValue:
    with showing_mistakes():
        given = request.form.get("study", "")
        prolific_draft.connect(database(), settings(), this_study(), given, who())
        return to("prolific")
    return _page(_draft_form())


@blueprint.post(f"{_PATH}/disconnect")
@needs_administrator
def disconnect(name: str) -> ResponseReturnValue:
    with showing_mistakes(), database().write() as connection:
        prolific_draft.disconnect(connection, this_study(), who())
    return to("prolific")


@blueprint.post(f"{_PATH}/update")
@needs("owner")
def update_draft(name: str) -> ResponseReturnValue:
    with showing_mistakes(), _required_link() as linked:
        prolific_draft.update(linked, settings(), who())
        flash("The draft now has this study’s title, link, codes and pay.", "success")
    return to("prolific")


@blueprint.post(f"{_PATH}/halt")
def halt(name: str) -> ResponseReturnValue:
    with showing_mistakes(), _required_link() as linked:
        launching.halt(linked, "stop" if "stop" in request.form else "pause", who())
    return to("prolific")


@blueprint.post(f"{_PATH}/review")
@needs("owner")
def review_launch(name: str) -> ResponseReturnValue:
    action, study = request.form.get("action", ""), this_study()
    if action not in launching.ACTIONS:
        abort(400, "There is no such action.")
    with showing_mistakes(), _required_link() as linked:
        more = request.form.get("more", 0, int) if action == "add_places" else 0
        found = launching.review(linked, settings(), action, more)
        with database().read() as connection:
            cost = costs.cost(connection, study)
            cost = cost._replace(people=found.people, reward=found.before.reward)
            warning = costs.low_rate_warning(connection, study)
            return render(connection, "launch", launch=found, cost=cost, warning=warning)
    return _page(_draft_form())


@blueprint.post(f"{_PATH}/confirm")
@needs("owner")
def confirm_launch(name: str) -> ResponseReturnValue:
    with showing_mistakes(), _required_link() as linked:
        launching.launch(linked, settings(), request.form.get("sealed", ""), who())
        flash("Prolific has accepted that.", "success")
    return to("prolific")
