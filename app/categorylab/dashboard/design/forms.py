"""The forms that create a study."""

from flask_wtf import FlaskForm
from flask_wtf.file import FileField
from wtforms import (
    IntegerField,
    SelectField,
    StringField,
    SubmitField,
    TextAreaField,
)
from wtforms.validators import InputRequired, NumberRange

from categorylab.studies import files, texts
from categorylab.studies.definition import Assignment, Definition


class _NewStudyForm(FlaskForm):  # type: ignore[misc]
    name = StringField(
        "Name",
        [InputRequired()],
        description="Lower-case letters, digits and hyphens. Participants see it in the link.",
    )


def _preset_choices() -> list[tuple[str, str, dict[str, str]]]:
    """Each names the fields that mean nothing to it, and the style sheet hides those."""
    choices = []
    for name in files.PRESETS:
        task = files.load(name).task
        applies = {"timer": hasattr(task, "timer"), "method": len(task.cells()) > 1}
        unused = " ".join(field for field in applies if not applies[field])
        choices.append((name, name, {"data-unused": unused}))
    return choices


class PresetForm(_NewStudyForm):
    preset = SelectField("Preset", choices=_preset_choices)
    timer = SelectField(
        "Timer",
        choices=[("crossed", "For half of participants"), ("on", "For all"), ("off", "For none")],
    )
    quota = IntegerField(
        "Participants per cell",
        [InputRequired(), NumberRange(min=1)],
        default=Assignment().quota,
        description="A within-participants study, such as sorting, has one cell.",
    )
    method = SelectField(
        "Assignment",
        choices=[
            ("balanced", "Balanced: to the emptiest cell"),
            ("random", "Random: to any cell with room"),
        ],
    )
    consent = TextAreaField(
        "Consent text",
        [InputRequired()],
        default=texts.DEFAULTS["consent"],
        description="Markdown. Put in the wording and contact details that your ethics approval "
        "requires. {minutes} becomes the study's length.",
        render_kw={"rows": 11},
    )
    submit = SubmitField("Create study")

    def definition(self) -> Definition:
        fields = files.load(self.preset.data).model_dump()
        if "timer" in fields["task"]:
            fields["task"]["timer"] = self.timer.data
        fields["assignment"] |= {"quota": self.quota.data, "method": self.method.data}
        fields["texts"]["consent"] = str(self.consent.data).replace("\r\n", "\n")
        return files.validate(fields, "The form")


class UploadForm(_NewStudyForm):
    file = FileField("Study file (.toml)", [InputRequired()], render_kw={"accept": ".toml"})
    submit = SubmitField("Create study")

    def definition(self) -> Definition:
        return files.parse(self.file.data.read(), self.file.data.filename)
