"""A real `categorylab serve`, and a look into its database."""

import csv
import os
import re
import secrets
import signal
import socket
import sqlite3
import ssl
import subprocess
import sys
import tempfile
import time
from contextlib import closing, suppress
from functools import cache, partial
from pathlib import Path

import httpx
import psycopg
from click.testing import CliRunner
from psycopg.types.string import TextLoader

import forked_command
from categorylab.cli import main
from categorylab.datasets import export
from categorylab.settings import Settings
from categorylab.store import sqlite
from categorylab.store.database import Database
from categorylab.studies import catalog, files
from postgres import free_port

COMMAND = [str(Path(sys.executable).with_name("categorylab"))]
EMAIL, PASSWORD = "ada@example.org", "a long enough password"
# Spares every client the loading of certificates.
NO_TLS = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
# Set by pytest. Benchmarks pay for the whole of each start, as users do.
FORK_COMMANDS = False
# In a new session, so that a password prompt cannot reach for the terminal.
_run_afresh = partial(subprocess.run, capture_output=True, text=True, start_new_session=True)


def wait_until(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.05)
    return result


def _may_fork(command, environment):
    # Any other variable may be one that Python or a library reads only as it starts.
    ours = all(name.startswith("CATEGORYLAB_") for name in environment)
    return FORK_COMMANDS and command == COMMAND and ours


def run(*arguments, home, command=COMMAND, check=True, stdin=None, **environment):
    done = (forked_command.run if _may_fork(command, environment) else _run_afresh)(
        [*command, *map(str, arguments)],
        env=os.environ | {"CATEGORYLAB_HOME": str(home)} | environment,
        cwd=Path(home).parent,
        input=stdin,
    )
    assert "Traceback" not in done.stderr, done.stderr
    assert (done.returncode == 0) == check, done.stdout + done.stderr
    return done


def run_here(*arguments, home, **environment):
    """In this process, which is cheapest. The caller checks the `exit_code`."""
    environment = {"CATEGORYLAB_HOME": str(home)} | environment
    arguments = list(map(str, arguments))
    return CliRunner().invoke(main, arguments, env=environment, catch_exceptions=False)


@cache
def _migrated_file():
    with tempfile.TemporaryDirectory() as home:
        with Database(Settings(home=home, database_url=None), create=True) as database:
            file = database.path
        return file.read_bytes()


class Server:
    # Set by `pytest --postgres`. CATEGORYLAB_DATABASE_URL="" keeps a server on SQLite even then.
    default_postgres = None

    def __init__(self, folder, command=COMMAND, *, afresh=False, **environment):
        """`afresh` starts it from nothing, for tests that look at its processes."""
        self.afresh = afresh
        self.home = folder / "data"
        self.log = folder / "server.log"
        self.command = command
        self.port = free_port()
        if self.default_postgres and "CATEGORYLAB_DATABASE_URL" not in environment:
            environment["CATEGORYLAB_DATABASE_URL"] = self.default_postgres.new_database()
        self.database_url = environment.get("CATEGORYLAB_DATABASE_URL") or None
        self.settings = Settings(home=self.home, database_url=self.database_url)
        # A port that nothing serves, so that no test can reach a real platform.
        self.environment = {"CATEGORYLAB_PLATFORM_STAND_IN": "http://127.0.0.1:9"}
        # Nor does a backup, at a moment that no test controls, copy what the test then erases.
        self.environment |= {"CATEGORYLAB_BACKUP_HOURS": "0"} | environment
        self.url = f"http://127.0.0.1:{self.port}"
        # Threads share it, and closing surplus connections can hit one that another has just taken.
        limits = httpx.Limits(max_connections=100, max_keepalive_connections=100)
        self.http = httpx.Client(base_url=self.url, timeout=60, verify=NO_TLS, limits=limits)

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.kill()
        self.http.close()

    def start(self, *, wait=True):
        # Spares a migration. The wheel's test and the two servers' still start from nothing.
        if self.command == COMMAND and not self.database_url and not self.home.exists():
            self.home.mkdir(mode=0o700)
            (file := sqlite.file_in(self.home)).touch(mode=0o600)
            file.write_bytes(_migrated_file())
        command = [*self.command, "serve", "--port", str(self.port)]
        environment = os.environ | {"CATEGORYLAB_HOME": str(self.home)} | self.environment
        where = {"env": environment, "cwd": self.home.parent}
        with self.log.open("w") as log:
            if not self.afresh and _may_fork(self.command, self.environment):
                streams = (os.devnull, self.log, self.log)
                self.process = forked_command.Process(command, streams=streams, **where)
            else:
                self.process = subprocess.Popen(
                    command, stdout=log, stderr=log, start_new_session=True, **where
                )
        if wait:
            wait_until(self.healthy)

    def healthy(self):
        assert self.process.poll() is None, self.log.read_text()
        with suppress(httpx.TransportError):
            return self.http.get("/healthz").is_success

    def kill(self):
        with suppress(ProcessLookupError):
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()
        wait_until(self._port_is_free)

    def _port_is_free(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) != 0

    def children(self):
        """Each one's command line, by process id. Linux only."""
        pid = self.process.pid
        pids = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
        return {int(child): Path(f"/proc/{child}/cmdline").read_text() for child in pids}

    def runner(self):
        return next((pid for pid, line in self.children().items() if ".runner" in line), None)

    def setup_link(self):
        return re.search(r"http\S+/setup/\S+", self.log.read_text())[0]

    def run(self, *arguments, **options):
        return run(*arguments, home=self.home, command=self.command, **self.environment | options)

    def database(self):
        return Database(self.settings)

    def study(self, preset="amoeba-structure", *, opened=True, task=(), assignment=(), **fields):
        """A new study: the preset with any fields changed."""
        definition = files.load(preset).model_dump() | fields
        definition["task"].update(task)
        definition["assignment"].update(assignment)
        with self.database() as database, database.write() as connection:
            name = f"study-{secrets.token_hex(4)}"
            study = catalog.create(connection, name, files.validate(definition, "test"))
            if opened:
                catalog.set_status(connection, study, "open")
        return study

    def sql(self, query, *values):
        """Rows as dictionaries, with JSON as text. Mark each value with `?`."""
        if self.database_url:
            with psycopg.connect(self.database_url, row_factory=psycopg.rows.dict_row) as db:
                db.adapters.register_loader("json", TextLoader)
                rows = db.execute(query.replace("%", "%%").replace("?", "%s"), values)
                return rows.fetchall() if rows.description else []
        with closing(sqlite3.connect(self.home / "categorylab.sqlite", timeout=30)) as db, db:
            db.row_factory = sqlite3.Row
            return [dict(row) for row in db.execute(query, values)]

    def sessions(self, study):
        return self.sql("SELECT * FROM sessions WHERE study_id = ? ORDER BY id", study.id)

    def rows(self, table, study):
        return self.sql(
            f"SELECT t.* FROM {table} t JOIN sessions s ON s.id = t.session_id "
            "WHERE s.study_id = ? ORDER BY t.session_id, t.step",
            study.id,
        )

    def trials(self, study):
        return self.rows("classification_trials", study)

    def exported(self, study, name, kind="live"):
        with self.database() as database, database.read() as connection:
            content = b"".join(export.stream_file(connection, study, kind, name))
        return list(csv.DictReader(content.decode("utf-8-sig").splitlines()))

    def snapshot(self, study):
        tables = ["answers", "interruptions", "drafts"]
        tables += [file.table for file in study.definition.task.data_files().values()]
        return [self.sessions(study), *(self.rows(table, study) for table in tables)]
