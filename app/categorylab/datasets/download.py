"""A file to download. A large one is made by another process, so that trials do not wait for it."""

import json
import os
import subprocess
import sys
from collections.abc import Iterator
from typing import NamedTuple

from categorylab.datasets import export
from categorylab.datasets.psych_ds import stream_zip
from categorylab.priority import step_back
from categorylab.settings import Settings, load_settings
from categorylab.store import sessions
from categorylab.store.database import Database
from categorylab.studies import catalog

PLATFORM_IDS = "platform-ids.csv"
# So many participants take less time to export than a process takes to start.
_FEW = 50


class Download(NamedTuple):
    study: str
    kind: str
    file: str
    audience: export.Audience

    def chunks(self, database: Database, settings: Settings) -> Iterator[bytes]:
        with database.read() as connection:
            study = catalog.named(connection, self.study)
            is_small = sessions.highest_number(connection, study.id, self.kind) <= _FEW
        return self.made_here(database) if is_small else self._made_elsewhere(settings)

    def made_here(self, database: Database) -> Iterator[bytes]:
        with database.read() as connection:
            study = catalog.named(connection, self.study)
            if self.file == PLATFORM_IDS:
                yield from export.platform_ids(connection, study, self.kind)
            elif self.file.endswith(".zip"):
                yield from stream_zip(export.Export(connection, study, self.kind, self.audience))
            else:
                yield from export.stream_file(
                    connection, study, self.kind, self.file, self.audience
                )

    def _made_elsewhere(self, settings: Settings) -> Iterator[bytes]:
        command = [sys.executable, "-P", "-m", __name__, json.dumps(self)]
        url = settings.database_url.get_secret_value() if settings.database_url else ""
        same_data = {"CATEGORYLAB_HOME": str(settings.home), "CATEGORYLAB_DATABASE_URL": url}
        with subprocess.Popen(
            command, stdout=subprocess.PIPE, env=os.environ | same_data
        ) as process:
            assert process.stdout is not None
            try:
                while chunk := process.stdout.read(65_536):
                    yield chunk
            except GeneratorExit:  # The researcher has cancelled it.
                process.kill()
                raise
        if process.returncode:
            # This breaks the connection, so that part of a file cannot pass for all of it.
            raise subprocess.CalledProcessError(process.returncode, "export")


if __name__ == "__main__":
    with Database(load_settings()) as opened:
        step_back()
        sys.stdout.buffer.writelines(Download(*json.loads(sys.argv[1])).made_here(opened))
