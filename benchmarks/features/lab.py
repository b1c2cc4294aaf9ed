"""A running server with one study of a given size, and the ways in which a researcher uses it."""

import os
import secrets
import subprocess
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from typing import Any

from big_study import add_participants
from harness import Researcher, Server, wait_until

from categorylab.recruiters import setups
from categorylab.recruiters.prolific import Prolific
from categorylab.studies import catalog, files
from categorylab.studies.catalog import Study
from features.designs import Design
from features.meter import Run, cpu_seconds, measure

UNLIMITED = 86_400
# With this setting, Numba says when it has compiled something for its cache.
_TELL_OF_COMPILING, _COMPILED = {"NUMBA_DEBUG_CACHE": "1"}, "[cache] data saved"


class Lab:
    def __init__(self, server: Server, design: Design, size: int, seed: int) -> None:
        self.server, self.design, self.size = server, design, size
        # Work that takes more seconds than this is stopped with a `TimeoutError`.
        self.limit: float = UNLIMITED
        self.folder: Path = server.home.parent
        self.design_file = self.folder / "design.toml"
        self.design_file.write_text(files.to_toml(design.definition), encoding="utf-8")
        self.researcher = Researcher(server)
        self.faults: list[str] = []
        self.study = self.new_study(size, seed)

    def new_name(self) -> str:
        return f"study-{secrets.token_hex(4)}"

    def new_study(self, people: int = 0, seed: int = 1) -> Study:
        """Open, paid, and on Prolific."""
        with self.server.database() as database:
            with database.write() as connection:
                study = catalog.create(connection, self.new_name(), self.design.definition)
                catalog.set_status(connection, study, "open")
                setups.save(connection, study.id, Prolific.model_validate(Prolific.stand_ins), "")
            add_participants(database, study, people, models=self.design.models, seed=seed)
        return study

    @cached_property
    def archive(self) -> Path:
        return self._made("data.zip", "export", self.study.name, "--out")

    @cached_property
    def export(self) -> Path:
        return self._made("data", "export", self.study.name, "--out")

    @cached_property
    def backup(self) -> Path:
        return self._made("backup.sqlite", "backup")

    def _made(self, name: str, *command: str) -> Path:
        self.server.run(*command, self.folder / name)
        return self.folder / name

    @contextmanager
    def process(self, *command: object, **environment: str) -> Iterator[subprocess.Popen[str]]:
        home = {"CATEGORYLAB_HOME": str(self.server.home)}
        with subprocess.Popen(
            list(map(str, command)),
            env=os.environ | home | self.server.environment | environment,
            cwd=self.folder,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        ) as process:
            try:
                yield process
            finally:
                process.kill()

    def watch(self, process: subprocess.Popen[str], work: Callable[[], object]) -> Run:
        deadline = time.monotonic() + self.limit
        alarm = threading.Timer(self.limit, process.kill)
        alarm.start()
        try:
            run = measure(process.pid, work)
            if time.monotonic() >= deadline:
                raise TimeoutError
        finally:
            alarm.cancel()
        return run

    def command(self, *arguments: object, **environment: str) -> Run:
        command, said = [*self.server.command, *arguments], []
        with self.process(*command, **_TELL_OF_COMPILING, **environment) as process:
            run = self.watch(process, lambda: said.append(process.communicate()[0]))
        assert process.returncode == 0, (arguments, said)
        if _COMPILED in said[0]:
            self.faults.append(f"`{arguments[0]}` compiled something, though not the first to run.")
        return run

    def in_dashboard(self, work: Callable[[], object]) -> Run:
        return measure(self.server.process.pid, work)

    def restart(self) -> None:
        """Leaves the server idle."""
        self.server.kill()
        self.server.sql("DELETE FROM jobs WHERE status != 'done'")
        self.server.start()
        self.settle()

    def forget_predictions(self) -> None:
        self.server.sql("DELETE FROM predictions")

    def has_predictions(self) -> bool:
        """Those that an analysis stores, which make the next one quick."""
        return bool(self.server.sql("SELECT 1 FROM predictions LIMIT 1"))

    def settle(self) -> None:
        def is_idle() -> bool:
            before = cpu_seconds()
            time.sleep(0.2)
            return cpu_seconds() - before < 0.025

        wait_until(is_idle)

    def get(self, path: str) -> Any:
        return self.researcher.get(path).raise_for_status()

    def press(self, path: str, **fields: Any) -> str:
        """Sends a form, and returns the address of the page that follows."""
        reply = self.researcher.post(path, **fields)
        assert reply.is_redirect, (path, reply.status_code, reply.text)
        return str(reply.headers["Location"])

    def await_job(self, is_shown: Callable[[], bool]) -> None:
        """Asks about as often as a page does."""
        deadline, pause = time.monotonic() + self.limit, 0.1
        while not is_shown():
            if time.monotonic() > deadline:
                self.restart()
                raise TimeoutError
            time.sleep(pause := min(0.5, 1.4 * pause))
        (job,) = self.server.sql("SELECT * FROM jobs ORDER BY id DESC LIMIT 1")
        assert job["status"] == "done", (job, self.server.log.read_text())
