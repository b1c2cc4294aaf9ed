"""A copy of the checkout, to which a test adds what a new maintainer would."""

import os
import shutil
from pathlib import Path

import pytest

from live_server import Server, run

CHECKOUT = Path(__file__).parents[2]


class Copy:
    """Paths are from the top of the checkout. Only new processes see the copy."""

    def __init__(self, folder):
        self.folder = folder
        self.root = folder / "checkout"
        # With Python's and Numba's caches, which stay valid because the files keep their times.
        for part in ("app", "models", "migrations", "static", "templates"):
            shutil.copytree(CHECKOUT / part, self.root / part)
        self.environment = {
            "PYTHONPATH": os.pathsep.join(str(self.root / part) for part in ("app", "models"))
        }

    def add(self, path, text):
        with (self.root / path).open("x", encoding="utf-8") as file:
            file.write(text)

    def edit(self, path, old, new):
        """The registering line: `old` must be in the file exactly once."""
        text = (self.root / path).read_text("utf-8")
        assert text.count(old) == 1, f"{path} has {old!r} {text.count(old)} times"
        (self.root / path).write_text(text.replace(old, new), "utf-8")

    def run(self, *arguments, **options):
        """A command, with the same data folder as `server`."""
        return run(*arguments, home=self.folder / "data", **self.environment | options)

    def server(self, **environment):
        """Enter it with `with`. Make studies by its `run` or pages: `study` knows no additions."""
        return Server(self.folder, **self.environment | environment)


@pytest.fixture(scope="module")
def copy(tmp_path_factory):
    return Copy(tmp_path_factory.mktemp("extended"))
