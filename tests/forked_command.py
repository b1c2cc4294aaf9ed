"""Runs `categorylab` in a process of its own, forked from one that has loaded the libraries.

They are most of what a command costs. None of our own code is loaded ahead, so a command still
has to import all that it needs.
"""

import gc
import multiprocessing
import os
import subprocess
import sys
import tempfile
from pathlib import Path

_LIBRARIES = [
    "alembic.command",
    "click",
    "flask",
    "httpx",
    "markdown_it",
    "matplotlib.backends.backend_agg",
    "matplotlib.backends.backend_pdf",
    "matplotlib.backends.backend_svg",
    "matplotlib.figure",
    "numba",
    "pandas",
    "psycopg",
    "pydantic_settings",
    "scipy.optimize",
    "sqlalchemy.dialects.sqlite",
    "tomlkit",
]
_STREAMS = ("stdin", "stdout", "stderr")


def _main(arguments, environment, cwd, streams):
    gc.freeze()  # A search for garbage would copy every page that is shared with the parent.
    os.setsid()
    os.chdir(cwd)
    os.environ.clear()
    os.environ.update(environment)
    for number, name in enumerate(_STREAMS):
        with (streams / name).open("r+") as file:
            os.dup2(file.fileno(), number)
    sys.stdin = os.fdopen(0)
    sys.argv = arguments

    from categorylab.cli import main

    main()


def run(arguments, *, env, cwd, input):
    """As `subprocess.run` does, with text captured and a new session."""
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload(_LIBRARIES)
    with tempfile.TemporaryDirectory() as folder:
        streams = Path(folder)
        for name, text in zip(_STREAMS, (input or "", "", ""), strict=True):
            (streams / name).write_text(text)
        process = context.Process(target=_main, args=(arguments, env, cwd, streams))
        process.start()
        process.join()
        printed = [(streams / name).read_text() for name in _STREAMS[1:]]
    return subprocess.CompletedProcess(arguments, process.exitcode, *printed)
