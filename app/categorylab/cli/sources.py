"""Finds the data that NAME|FILE stands for."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from categorylab.errors import InputError

if TYPE_CHECKING:
    from categorylab.datasets.bundle import Bundle
    from categorylab.datasets.dataset import Dataset
    from categorylab.store.database import Connection
    from categorylab.studies.catalog import Study
    from categorylab.studies.definition import Definition


def is_path(source: str) -> bool:
    # A study's name holds no dot or slash.
    return "." in source or Path(source).name != source


def open_source(source: str, design: str | None) -> tuple[Bundle, Definition]:
    from categorylab.datasets.bundle import open_path
    from categorylab.studies import files

    if not Path(source).exists():
        raise InputError(f"There is no file {source}. For a study, give its name alone.")
    bundle = open_path(Path(source))
    return bundle, bundle.definition(files.load(design) if design else None)


def file_data(source: str, design: str | None, kind: str | None) -> tuple[Definition, Dataset]:
    from categorylab.datasets.contents import read_bundle

    bundle, definition = open_source(source, design)
    return definition, read_bundle(bundle, definition.task).dataset.of_kind(kind)


def usual_kind(connection: Connection, study: Study) -> str:
    """For a command that is given no --kind. Bots and previews must be asked for."""
    from categorylab.studies.tallies import Tallies

    kinds = Tallies(connection, study).kinds_present()
    return "imported" if "imported" in kinds and "live" not in kinds else "live"
