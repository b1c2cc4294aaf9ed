"""A study's data, ready for analysis."""

from dataclasses import replace
from functools import partial

import pandas as pd

from categorylab.datasets.bundle import Bundle, Member
from categorylab.datasets.contents import has_rows, read_bundle, response_roles
from categorylab.datasets.dataset import Dataset
from categorylab.datasets.export import Export
from categorylab.datasets.given_file import GivenFile
from categorylab.datasets.shared_columns import ERASED, LOSSES, PARTICIPANTS
from categorylab.errors import InputError
from categorylab.store.database import Connection
from categorylab.studies.catalog import Study


def read_study(connection: Connection, study: Study, kind: str) -> Dataset:
    """Reads its export as any other is read, so that a study and its files cannot disagree."""
    export, task = Export(connection, study, kind), study.definition.task

    def exported(name: str) -> GivenFile:
        return GivenFile(name, b"".join(export.stream(name)))

    files = [exported(name) for name in response_roles(task) if name in export.tables]
    if not any(map(has_rows, files)):
        raise InputError(f"Nobody to analyse: no {kind} participant has done a trial yet.")
    files += [exported(name) for name in (PARTICIPANTS, ERASED) if name in export.tables]
    members = {file.name: [Member(file.name, partial(GivenFile, *file))] for file in files}
    dataset = read_bundle(Bundle(study.name, members), task).dataset
    # A study knows that nobody withdrew, unless its data were collected elsewhere.
    if dataset.erased is None and kind != "imported":
        nobody = pd.DataFrame(columns=["kind", *(column.name for column in LOSSES)])
        return replace(dataset, erased=nobody)
    return dataset
