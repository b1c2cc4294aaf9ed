"""What a filled-in form comes to, against the study as it now stands."""

from dataclasses import dataclass, field

from pydantic import Field, ValidationError

from categorylab.dashboard.design import merging, typing_in
from categorylab.errors import InputError
from categorylab.store import versions
from categorylab.store.database import Connection
from categorylab.studies import catalog, changes, files, history
from categorylab.studies.catalog import Study
from categorylab.studies.controls import controls_for
from categorylab.studies.definition import Definition
from categorylab.studies.following import follow_settings
from categorylab.studies.mistakes import Path, mistakes
from categorylab.validation import Json, StrictModel


class Submission(StrictModel):
    # The version with which the form was filled.
    version: int = Field(ge=1, le=2**31 - 1)
    values: Json = Field({})
    # A later one whose clashing changes the editor has been shown, and chosen to replace.
    overrules: int | None = None
    agrees_to_delete: bool = False


@dataclass
class Review:
    study: Study
    version: int
    # As typed, even if something else is wrong.
    texts: Json
    definition: Definition | None = None
    problems: dict[Path, str] = field(default_factory=dict)
    clashes: list[changes.Change] = field(default_factory=list)


def review(connection: Connection, name: str, sent: Submission | None) -> Review:
    """With nothing sent, that of the saved design."""
    study = catalog.named(connection, name)
    version, current = versions.current_number(connection, study.id), study.definition
    if sent is None:
        return Review(study, version, current.spelled_out().texts, current.spelled_out())
    began = history.definition_at(connection, study, sent.version)
    if began is None or began.task.type != current.task.type:
        raise InputError("The study has been replaced by one with another task. Reload the page.")

    controls, base = controls_for(current.task.type), began.spelled_out().model_dump()
    untouched = typing_in.read(controls, typing_in.shown(controls, base))
    mine = merging.edited(base, untouched, typing_in.read(controls, sent.values))
    clashing: list[Path] = []
    fields = merging.merged(base, mine, current.spelled_out().model_dump(), clashing)
    found = Review(study, version, fields["texts"] if isinstance(fields["texts"], dict) else {})
    if sent.overrules != version:
        found.clashes = [
            change
            for change in changes.between(began, current)
            if any(change.path[: len(path)] == path for path in clashing)
        ]
    try:
        found.definition = follow_settings(Definition.model_validate(fields), current)
    except ValidationError as error:
        found.problems = mistakes(error, fields, in_form=True)
        return found
    found.texts = found.definition.texts
    found.problems = catalog.objections(connection, study, found.definition)
    # Or its study file could not be uploaded again.
    if len(files.to_toml(found.definition).encode()) > files.LARGEST_FILE:
        found.problems[()] = (
            f"the design is over {files.LARGEST_FILE // 1000} KB. Shorten its texts"
        )
    return found


def shows_exactly(sent: Submission, definition: Definition) -> bool:
    """If not, the form lacks another editor's changes, or wording that followed the settings."""
    controls = controls_for(definition.task.type)
    saved = typing_in.shown(controls, definition.model_dump())
    return bool(typing_in.read(controls, sent.values) == typing_in.read(controls, saved))
