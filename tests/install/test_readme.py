"""The README's commands, as it prints them, on the wheel and away from the checkout."""

import os
import re
import shutil
import signal
import site
import subprocess
import sys
import venv
import zipfile
from contextlib import contextmanager, suppress

import httpx
import pandas as pd
import pytest

import manual
from browser_participant import BrowserParticipant
from live_server import NO_TLS, wait_until
from manual import CHECKOUT, README
from postgres import free_port

# A new block or line in the README stops this module loading, until it is run here too.
_CLONE, _WHEEL, TRY_IT = manual.blocks(README)
MAKE_RUN, MAKE_TEST = manual.commands(_CLONE)
INSTALL, SERVE = manual.commands(_WHEEL)
(PYTHON,) = manual.blocks(README, "python")


class Terminal:
    """In a folder whose .venv borrows the tests' dependencies, but not the checkout."""

    def __init__(self, folder):
        self.folder = folder
        self.log = folder / "server.log"
        venv.create(folder / ".venv")
        (self.packages,) = folder.glob(".venv/lib/*/site-packages")
        # The link to the checkout is a .pth file among them, which this does not follow.
        (self.packages / "dependencies.pth").write_text(site.getsitepackages()[0])
        unwanted = ("CATEGORYLAB_", "PYTHONPATH", "MAKE", "ARGS")
        self.environment = {k: v for k, v in os.environ.items() if not k.startswith(unwanted)}
        self.environment["PATH"] = f"{folder / '.venv/bin'}:{os.defpath}"

    def run(self, script, **environment):
        command, environment = ["bash", "-ec", script], self.environment | environment
        return subprocess.check_output(command, cwd=self.folder, env=environment, text=True)

    @contextmanager
    def serving(self, line):
        """Gives its process, once that says that it is running."""
        with self.log.open("w") as file:
            server = subprocess.Popen(
                ["bash", "-c", f"exec {line}"],
                cwd=self.folder,
                env=self.environment,
                stdout=file,
                stderr=file,
                start_new_session=True,
            )
        try:
            wait_until(lambda: server.poll() is not None or "Ctrl-C" in self.log.read_text())
            assert server.poll() is None, self.log.read_text()
            yield server
        finally:
            with suppress(ProcessLookupError):
                os.killpg(server.pid, signal.SIGKILL)
            server.wait()


@pytest.fixture(scope="module")
def terminal(tmp_path_factory):
    terminal = Terminal(tmp_path_factory.mktemp("readme"))
    # By way of the source archive, so that this is covered too.
    build = [sys.executable, "-m", "build", "--no-isolation", "--skip-dependency-check"]
    subprocess.check_output([*build, "--outdir", terminal.folder, CHECKOUT])
    terminal.run(INSTALL, PIP_NO_DEPS="1", PIP_NO_INDEX="1", PIP_IGNORE_INSTALLED="1")
    # So `make run` serves from the wheel. Its own install needs a registry, and `make test` did it.
    for name in ("Makefile", "pyproject.toml", "constraints.txt", "package.json"):
        shutil.copy(CHECKOUT / name, terminal.folder)
    for stamp in (".made", ".run"):
        (terminal.folder / ".venv" / stamp).touch()
    # Spares a compilation. Numba uses these only if the wheel's source is the same.
    for cached in (CHECKOUT / "models").rglob("*.nb[ic]"):
        with suppress(FileNotFoundError):
            shutil.copy(cached, terminal.packages / cached.relative_to(CHECKOUT / "models"))
    return terminal


def test_the_wheel_holds_two_packages_and_all_their_files(terminal):
    (wheel,) = terminal.folder.glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        held = {name for name in archive.namelist() if "dist-info" not in name}
    assert {name.split("/")[0] for name in held} == {"categorylab", "categorylab_models"}
    assert held >= {
        f"categorylab/{path.relative_to(CHECKOUT)}"
        for folder in ("static", "templates", "migrations")
        for path in (CHECKOUT / folder).rglob("*.*")
        if path.suffix != ".pyc"
    }
    assert str(CHECKOUT / "app") not in terminal.run("python -c 'import sys; print(sys.path)'")


def test_make_run_and_try_it_without_participants(terminal, browser):
    assert manual.blocks(manual.TUTORIAL) == [f"{MAKE_RUN}\n"]
    with terminal.serving(f"{MAKE_RUN} ARGS='--port {free_port()}'") as server:
        printed = terminal.log.read_text()
        assert printed.startswith(f".venv/bin/{SERVE} --port")
        setup = re.search(r"http\S+/setup/\S+", printed)[0]
        assert "Create your account" in httpx.get(setup, verify=NO_TLS).text
        previews = re.findall(r"http\S+/pilot/\S+", printed)
        assert len(previews) >= 3
        with browser.new_context() as context:
            person = BrowserParticipant(context)
            person.reach_task(previews[0])
            person.respond(1)
            person.await_phase("feedback", 1)
        terminal.run(TRY_IT)
        os.killpg(server.pid, signal.SIGINT)
        server.wait(60)
    assert "Traceback" not in terminal.log.read_text()
    assert "Simulated participants" in (terminal.folder / "results/report.html").read_text()
    fits = pd.read_csv(terminal.folder / "results/trial-fit.csv")
    assert fits["participant"].nunique() == 18
    terminal.run('python -c "$CODE"', CODE=PYTHON)


def test_make_test_would_install_and_then_run_pytest(terminal):
    """Running it for real is what runs this."""
    planned = terminal.run(f"{MAKE_TEST} --dry-run --always-make")
    assert planned.index("pip install") < planned.index(".venv/bin/pytest")
