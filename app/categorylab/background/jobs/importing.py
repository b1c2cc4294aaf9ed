"""Makes a study of a file that a researcher has uploaded."""

import json

from categorylab.background.jobs import Files
from categorylab.datasets import leftovers
from categorylab.datasets.bundle import open_file
from categorylab.datasets.given_file import GivenFile
from categorylab.datasets.import_plan import plan_import
from categorylab.datasets.importing import store_import
from categorylab.errors import InputError
from categorylab.reports.options import Progress
from categorylab.store import activity, members, researchers, uploads
from categorylab.store.database import Connection, Database, Row
from categorylab.studies import catalog
from categorylab.studies.catalog import Study


def run(database: Database, _: None, job: Row, progress: Progress) -> Files:
    asked = job.arguments

    def adopt(connection: Connection, study: Study, what: str) -> None:
        if not (account := researchers.find(connection, id=asked["researcher"])):
            raise InputError("The account that asked for this import has been removed.")
        members.put(connection, study.id, account.id, "owner")
        activity.record(connection, account.email, study.id, what)

    progress(0, "Checking the data")
    with database.read() as connection:
        file = GivenFile(asked["file"], uploads.content(connection, job.kind))
    leftovers.discard_upload(database, job.kind)
    bundle = open_file(file)
    chosen = catalog.stored_definition(asked["definition"]) if asked["definition"] else None
    definition = bundle.definition(chosen)
    plan = plan_import(bundle, definition)
    imported = store_import(database, asked["name"], definition, plan, progress, adopt)
    return {"outcome.json": json.dumps(imported._asdict()).encode()}
