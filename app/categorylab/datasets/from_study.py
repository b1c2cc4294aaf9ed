"""A study's data, ready for analysis."""

import io

import pandas as pd

from categorylab.datasets.dataset import Dataset
from categorylab.datasets.export import stream_file
from categorylab.store.database import Connection
from categorylab.studies.catalog import Study


def read_study(connection: Connection, study: Study, kind: str) -> Dataset:
    """Goes through the export, so that a study and its exported files cannot disagree."""
    task = study.definition.task
    levels = next(iter(task.cells().values()))

    def frame(name: str) -> pd.DataFrame:
        return pd.read_csv(
            io.BytesIO(b"".join(stream_file(connection, study, kind, name))),
            # A level may be named "1" or "null".
            dtype={factor: type(level) for factor, level in levels.items()},
            keep_default_na=False,
            na_values=[""],
            low_memory=False,
        )

    standing = ["status", "excluded_by", "exclusion_reason"]
    participants = frame("participants.csv")[["participant", "kind", *levels, *standing]]
    return Dataset(study.name, participants, frame("trials.csv"))
