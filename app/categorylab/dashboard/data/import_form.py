"""The form that asks for an import."""

from flask_wtf import FlaskForm
from flask_wtf.file import FileField, FileRequired
from wtforms import SelectChoice, SelectField, StringField
from wtforms.validators import InputRequired

from categorylab.errors import InputError
from categorylab.studies import files
from categorylab.studies.catalog import Study
from categorylab.studies.definition import Definition

LARGEST_UPLOAD = 100_000_000
_OWN, _FILE = "own", "file"


class ImportForm(FlaskForm):  # type: ignore[misc]
    data_file = FileField(
        "Data file",
        [FileRequired("Choose a file.")],
        description="A zip exported from categorylab, or a CSV, TSV or Excel file. "
        f"Up to {LARGEST_UPLOAD // 1_000_000} MB.",
        render_kw={"data-largest": LARGEST_UPLOAD},
    )
    design = SelectField(
        "Design that the data came from",
        description="The data are checked against it, and the models are run on it.",
    )
    design_file = FileField("Study file (.toml)", render_kw={"accept": ".toml"})
    name = StringField(
        "Name of the new study",
        [InputRequired()],
        filters=[lambda text: text and text.strip()],
        description="Lower-case letters, digits and hyphens.",
    )

    def offer(self, studies: list[Study]) -> None:
        self._studies = {f"study:{study.name}": study for study in studies}
        groups = {
            "From a file": [(_OWN, "The one in the zip"), (_FILE, "A study file that I upload")],
            "Presets": [(name, name) for name in files.PRESETS],
            "Your studies": [(key, study.name) for key, study in self._studies.items()],
        }
        self.design.choices = [
            SelectChoice(value, label, optgroup=group)
            for group, choices in groups.items()
            for value, label in choices
        ]

    def definition(self) -> Definition | None:
        """None stands for the data file's own."""
        chosen = self.design.data
        if chosen in self._studies:
            return self._studies[chosen].definition
        if chosen == _FILE:
            if not (upload := self.design_file.data):
                raise InputError("Choose the study file.")
            return files.parse(upload.read(files.LARGEST_FILE + 1), upload.filename)
        if chosen != _OWN:
            return files.load(chosen)
        if not self.data_file.data.filename.lower().endswith(".zip"):
            raise InputError("Only a zip holds its own design. Choose the one to use.")
        return None
