"""Finds the data that NAME|FILE stands for."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from categorylab.errors import InputError

if TYPE_CHECKING:
    from categorylab.datasets.dataset import Dataset
    from categorylab.tasks.interface import Task


def is_path(source: str) -> bool:
    # A study's name holds no dot or slash.
    return "." in source or Path(source).name != source


def file_data(source: str, design: str | None, kind: str | None) -> tuple[Task, Dataset]:
    from categorylab.studies import files

    path = Path(source)
    if not path.is_file():
        raise InputError(f"There is no file {path}. For a study, give its name alone.")
    if design is None:
        raise InputError(f"Add --design: a .toml file or a preset ({', '.join(files.PRESETS)}).")
    task = files.load(design).task
    return task, task.read(path).of_kind(kind)
