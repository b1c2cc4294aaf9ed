"""Runs `categorylab` in a process of its own, forked from one that has already imported it.

Imports are most of what a command or a server costs. The tests of the README, of the tutorial and
of the server's processes start theirs afresh.
"""

import gc
import multiprocessing
import os
import pkgutil
import runpy
import subprocess
import sys
import tempfile
from functools import cache
from pathlib import Path

import categorylab
import categorylab_models

_RUNNER = "categorylab.background.runner"
_LIBRARIES = [
    "alembic.command",
    "matplotlib.backends.backend_agg",
    "matplotlib.backends.backend_pdf",
    "matplotlib.backends.backend_svg",
    "numba",
    "sqlalchemy.dialects.sqlite",
]


@cache
def _context():
    ours = [
        module.name
        for package in (categorylab, categorylab_models)
        for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}.")
        if module.name not in (_RUNNER, "categorylab.__main__")
    ]
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload([*_LIBRARIES, *ours])
    return context


class _ForkedRunner:
    """Takes the place of the server's `Supervisor`. The runner is real, but is not replaced."""

    def __init__(self):
        reading, self._held_open = os.pipe()
        if not os.fork():
            os.close(self._held_open)
            os.dup2(reading, 0)
            runpy.run_module(_RUNNER, run_name="__main__")

    def keep_alive(self):
        pass

    def stop(self):
        os.close(self._held_open)


def _main(arguments, environment, cwd, streams):
    gc.freeze()  # A search for garbage would copy every page that is shared with the parent.
    os.setsid()
    os.chdir(cwd)
    os.environ.clear()
    os.environ.update(environment)
    for number, path in enumerate(streams):
        os.dup2(os.open(path, os.O_RDWR | os.O_APPEND), number)
    sys.stdin = os.fdopen(0)
    sys.argv = arguments

    from categorylab.cli import main
    from categorylab.web import with_gunicorn

    with_gunicorn.Supervisor = _ForkedRunner
    main()


class Process:
    """Enough of `subprocess.Popen`, in a new session. `streams` are three files that exist."""

    def __init__(self, arguments, *, env, cwd, streams):
        self._process = _context().Process(target=_main, args=(arguments, env, cwd, streams))
        self._process.start()
        self.pid = self._process.pid

    def poll(self):
        return self._process.exitcode

    def wait(self, timeout=None):
        self._process.join(timeout)
        return self.poll()


def run(arguments, *, env, cwd, input):
    """As `subprocess.run` does, with text captured."""
    with tempfile.TemporaryDirectory() as folder:
        streams = [Path(folder, name) for name in ("stdin", "stdout", "stderr")]
        for path, text in zip(streams, (input or "", "", ""), strict=True):
            path.write_text(text)
        code = Process(arguments, env=env, cwd=cwd, streams=streams).wait()
        printed = [path.read_text() for path in streams[1:]]
    return subprocess.CompletedProcess(arguments, code, *printed)
