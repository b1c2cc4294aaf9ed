"""Creating a study."""

from flask import flash, redirect, render_template, url_for
from flask.typing import ResponseReturnValue

from categorylab.dashboard.access import adopt, private_blueprint
from categorylab.dashboard.design.forms import PresetForm, UploadForm
from categorylab.errors import InputError
from categorylab.studies import catalog
from categorylab.web.context import database

blueprint = private_blueprint("new")


@blueprint.route("/new", methods=["GET", "POST"])
def from_preset() -> ResponseReturnValue:
    return _create(PresetForm())


@blueprint.route("/new/upload", methods=["GET", "POST"])
def from_file() -> ResponseReturnValue:
    return _create(UploadForm())


def _create(form: PresetForm | UploadForm) -> ResponseReturnValue:
    if form.validate_on_submit():
        try:
            definition = form.definition()
            with database().write() as connection:
                study = catalog.create(connection, str(form.name.data).strip(), definition)
                adopt(connection, study, "Created the study")
            return redirect(url_for("overview.overview", name=study.name))
        except InputError as error:
            flash(str(error), "danger")
    return render_template("dashboard/design/new.html", form=form)
