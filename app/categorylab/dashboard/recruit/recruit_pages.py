"""The Recruit tab. It shows codes and tokens, so it is for editors."""

from collections.abc import Mapping

from flask import abort, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from pydantic import ValidationError

from categorylab.dashboard.access import (
    needs,
    private_blueprint,
    researcher,
    this_study,
    visible_studies,
)
from categorylab.dashboard.forms import takes_up_to
from categorylab.dashboard.layout import panel, panels, tab
from categorylab.dashboard.recruit import alert_pages, form, guide
from categorylab.errors import InputError
from categorylab.recruiters import mturk_batch, setups
from categorylab.recruiters.mturk import MTurk
from categorylab.recruiters.registry import RECRUITERS
from categorylab.store import recruitment
from categorylab.store.database import Connection
from categorylab.studies.catalog import Study
from categorylab.validation import Json
from categorylab.web.context import database, public_link

blueprint = private_blueprint("recruit")
_HISTORY = 30


@blueprint.get("/studies/<name>/recruit")
@tab("Recruit", 40)
@needs("editor")
def recruit(name: str) -> str:
    return _page(request.args.get("platform"))


@blueprint.post("/studies/<name>/recruit")
def save(name: str) -> ResponseReturnValue:
    platform = _known(request.form.get("platform", ""))
    typed, study = form.typed(RECRUITERS[platform], request.form), this_study()
    try:
        recruiter = setups.from_text(platform, typed)
        with database().write() as connection:
            earlier = _earlier_studies(connection) if recruiter.lasting_ids else []
            setups.save(connection, study.id, recruiter, researcher().email, earlier)
    except ValidationError as error:
        return _page(platform, typed, form.mistakes_in(error)), 400
    except InputError as error:
        return _page(platform, typed, {"": str(error)}), 400
    flash(f"Saved. This study recruits by: {recruiter.label}.", "success")
    return redirect(url_for(".recruit", name=name))


@panel("recruit", 30)
def offer_to_check_codes(_connection: Connection, study: Study, setup: setups.Setup) -> str:
    template = "dashboard/recruit/batch_form.html"
    return render_template(template, study=study) if MTurk.name in setup.used else ""


@blueprint.post("/studies/<name>/recruit/batch")
@takes_up_to(20_000_000)
def check_batch(name: str) -> ResponseReturnValue:
    file = request.files.get("file")
    try:
        if not file:
            raise InputError("Choose a batch results file.")
        with database().read() as connection:
            batch = mturk_batch.check(connection, this_study().id, file.read(), str(file.filename))
    except InputError as error:
        return render_template("dashboard/recruit/batch.html", mistake=str(error)), 400
    return render_template("dashboard/recruit/batch.html", batch=batch, source=file.filename)


def _known(platform: str) -> str:
    if platform not in RECRUITERS:
        abort(400, f"platform must be one of {', '.join(RECRUITERS)}.")
    return platform


def _earlier_studies(connection: Connection) -> list[int]:
    """Those that were ticked, and those that a colleague chose and this researcher cannot see."""
    visible = {each.name: each.id for each in visible_studies(connection)}
    ticked = request.form.getlist("earlier")
    if not set(ticked) <= visible.keys():
        raise InputError("Choose earlier studies from among your own.")
    before = setups.of_study(connection, this_study().id).earlier_studies
    return [*(visible[name] for name in ticked), *set(before).difference(visible.values())]


def _page(platform: str | None, typed: Json | None = None, mistakes: Mapping[str, str] = {}) -> str:
    study = this_study()
    address = public_link(study.path)
    with database().read() as connection:
        setup = setups.of_study(connection, study.id)
        chosen = RECRUITERS[_known(platform or setup.recruiter.name)]
        others = {each.id: each.name for each in visible_studies(connection) if each.id != study.id}
        saved = [others[each] for each in setup.earlier_studies if each in others]
        values = setup.saved_settings(chosen.name) if typed is None else typed
        return render_template(
            "dashboard/recruit/recruit.html",
            recruiters=RECRUITERS,
            setup=setup,
            chosen=chosen,
            controls=form.controls(chosen, values, mistakes),
            mistake=mistakes.get(""),
            others=others,
            ticked=saved if typed is None else request.form.getlist("earlier"),
            unseen=len(setup.earlier_studies) - len(saved),
            address=address,
            is_public=guide.is_public(address),
            routes=guide.routes(setup.recruiter, study.definition),
            history=recruitment.history(connection, study.id, _HISTORY),
            alerts=alert_pages.section(connection, study),
            panels=panels("recruit", connection, study, setup),
        )
