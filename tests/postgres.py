"""A throwaway PostgreSQL on loopback."""

import os
import secrets
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from pathlib import Path

import psycopg

DATABASE_PASSWORD = "never-to-be-shown"


def free_port():
    """A closed connection lingers on it for a minute, so that no other test is given it too."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        with socket.create_connection(probe.getsockname()):
            probe.accept()[0].close()
        return probe.getsockname()[1]


def _programs():
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    initdb = shutil.which("initdb") or (debian and debian[-1])
    assert initdb, "PostgreSQL is not installed: on Debian, `make test` does that"
    return Path(initdb).resolve().parent


class Postgres:
    """`settings` are PostgreSQL's own, such as `max_connections=20`."""

    def __init__(self, **settings):
        self.port = free_port()
        self.settings = {"listen_addresses": "127.0.0.1", "unix_socket_directories": ""} | settings
        # PostgreSQL refuses to run as root, and other users cannot enter pytest's folders.
        self._user = {"user": "nobody", "extra_groups": []} if os.geteuid() == 0 else {}
        self.folder = Path(tempfile.mkdtemp(prefix="categorylab-postgres-"))
        self.log = self.folder / "log"

    def __enter__(self):
        (self.folder / "password").write_text(DATABASE_PASSWORD)
        if self._user:
            shutil.chown(self.folder, self._user["user"])
        # A language's own order of text, as most real databases have, unlike SQLite.
        options = "--locale=C --locale-provider=icu --icu-locale=en-US --encoding=UTF8 --no-sync"
        options += " --username=lab --auth=scram-sha-256 --pwfile=password"
        assert self._spawn("initdb", *options.split()).wait() == 0, self.log.read_text()
        self.start()
        return self

    def __exit__(self, *_):
        self.stop(crash=True)
        shutil.rmtree(self.folder)

    def _spawn(self, program, *arguments):
        with self.log.open("a") as log:
            command = [_programs() / program, "-D", "data", *arguments]
            return subprocess.Popen(command, cwd=self.folder, stdout=log, stderr=log, **self._user)

    def start(self):
        settings = [f"--{name}={value}" for name, value in self.settings.items()]
        self.process = self._spawn("postgres", f"--port={self.port}", *settings)
        while True:
            try:
                return psycopg.connect(self.url("postgres")).close()
            except psycopg.OperationalError:
                assert self.process.poll() is None, self.log.read_text()
                time.sleep(0.05)

    def stop(self, *, crash=False):
        """A crash ends every process at once, so that the next start recovers from the log."""
        self.process.send_signal(signal.SIGQUIT if crash else signal.SIGINT)
        self.process.wait()

    def restart(self, *, crash=False):
        self.stop(crash=crash)
        self.start()

    def url(self, name):
        return f"postgresql://lab:{DATABASE_PASSWORD}@127.0.0.1:{self.port}/{name}"

    def new_database(self):
        """The address of an empty database, for CATEGORYLAB_DATABASE_URL."""
        name = f"test_{secrets.token_hex(4)}"
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self.url(name)
