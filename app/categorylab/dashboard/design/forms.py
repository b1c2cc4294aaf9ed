"""The forms that create a study."""

from flask_wtf import FlaskForm
from flask_wtf.file import FileField, FileRequired
from wtforms import RadioField, SelectChoice, SelectField, StringField, SubmitField
from wtforms.validators import InputRequired

from categorylab.studies import files, texts
from categorylab.studies.catalog import Study
from categorylab.studies.definition import Definition


class NewStudyForm(FlaskForm):  # type: ignore[misc]
    name = StringField(
        "Name",
        [InputRequired()],
        description="Lower-case letters, digits and hyphens. Participants see it in the link, so "
        "it should not give the study’s purpose away.",
    )
    submit = SubmitField("Create study")


class PresetForm(NewStudyForm):
    preset = RadioField(
        "Start from",
        choices=[SelectChoice(name) for name in files.PRESETS],
        default=next(iter(files.PRESETS)),
    )

    @property
    def origin(self) -> str:
        return f"the preset {self.preset.data}"

    def definition(self) -> Definition:
        return files.load(self.preset.data).replacing(texts={"consent": texts.CONSENT_TEMPLATE})


class CopyForm(NewStudyForm):
    source = SelectField(
        "Study to copy",
        description="Its design and wording are copied. Its participants, recruitment settings "
        "and team are not.",
    )

    def __init__(self, studies: list[Study], chosen: str | None) -> None:
        super().__init__(source=chosen)
        self._definitions = {study.name: study.definition for study in studies}
        self.source.choices = [SelectChoice(name) for name in self._definitions]

    @property
    def origin(self) -> str:
        return f"the study {self.source.data}"

    def definition(self) -> Definition:
        return self._definitions[self.source.data]


class _WithFile:
    file = FileField(
        "Study file (.toml)", [FileRequired("Choose a file.")], render_kw={"accept": ".toml"}
    )

    def definition(self) -> Definition:
        return files.parse(self.file.data.read(), self.file.data.filename)


class UploadForm(NewStudyForm, _WithFile):
    origin = "a study file"


class ReplacementForm(FlaskForm, _WithFile):  # type: ignore[misc]
    """Puts a file in the place of a study's design."""
