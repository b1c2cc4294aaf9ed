"""Reading, importing and exporting in the test's own process."""

import csv
import io

from pydantic import TypeAdapter

from categorylab.datasets import export
from categorylab.datasets.bundle import open_path
from categorylab.datasets.contents import read_bundle
from categorylab.datasets.import_plan import plan_import
from categorylab.datasets.importing import store_import
from categorylab.studies import catalog
from categorylab.tasks.registry import AnyTask

_TASKS = TypeAdapter(AnyTask)


def read_data(path, design):
    return read_bundle(open_path(path), _TASKS.validate_python(design.model_dump())).dataset


def import_bundle(database, bundle, name, definition=None, progress=lambda *_: None):
    """The new study, and the import's remarks."""
    definition = bundle.definition(definition)
    plan = plan_import(bundle, definition)
    imported = store_import(database, name, definition, plan, progress, lambda *_: None)
    with database.read() as connection:
        return catalog.named(connection, name), imported.remarks


def exported_files(database, study, kind, audience="editor"):
    with database.read() as connection:
        data = export.Export(connection, study, kind, audience)
        names = export.file_names(connection, study, kind)
        return {name: b"".join(data.stream(name)) for name in names}


def rows_in(content):
    return list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"), newline="")))
