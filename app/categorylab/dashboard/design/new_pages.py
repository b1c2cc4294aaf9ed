"""Creating a study."""

from flask import redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from categorylab.dashboard.access import adopt, private_blueprint, visible_studies
from categorylab.dashboard.design.forms import CopyForm, PresetForm, UploadForm
from categorylab.errors import InputError
from categorylab.studies import catalog, files
from categorylab.web.context import database

blueprint = private_blueprint("new")


@blueprint.route("/new", methods=["GET", "POST"])
def from_preset() -> ResponseReturnValue:
    presets = {name: (*files.about_preset(name), files.load(name)) for name in files.PRESETS}
    return _create(PresetForm(), presets=presets)


@blueprint.route("/new/copy", methods=["GET", "POST"])
def from_copy() -> ResponseReturnValue:
    with database().read() as connection:
        studies = visible_studies(connection)
    return _create(CopyForm(studies, request.args.get("source")))


@blueprint.route("/new/upload", methods=["GET", "POST"])
def from_file() -> ResponseReturnValue:
    return _create(UploadForm())


def _create(form: PresetForm | CopyForm | UploadForm, **shown: object) -> ResponseReturnValue:
    if form.validate_on_submit():
        # Only a file can hold a bad definition, and only the name can fail after that.
        at_fault = getattr(form, "file", form.name)
        try:
            definition = form.definition()
            at_fault = form.name
            with database().write() as connection:
                study = catalog.create(connection, str(form.name.data).strip(), definition)
                adopt(connection, study, f"Created the study from {form.origin}")
            return redirect(url_for("design.edit", name=study.name))
        except InputError as error:
            at_fault.errors = [str(error)]
    return render_template("dashboard/design/new.html", form=form, **shown)
