"""The compile cache, tried on a copy of the package in new processes."""

import shutil
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from types import ModuleType

import pytest

import categorylab_models
from categorylab_models.fingerprint import fingerprint

SIMULATE = """
    from numba.core import event
    from categorylab_models import simulate

    with event.install_recorder("numba:compile") as compilations:
        accuracy = simulate("random", [1.0], runs=100, seed=1)[-1]
    print("compiled" if compilations.buffer else "cached", round(accuracy, 1))
"""

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="moves the cache by XDG_CACHE_HOME")


@pytest.fixture
def package(tmp_path):
    source = Path(categorylab_models.__file__).parent
    copy = tmp_path / "site" / source.name
    return shutil.copytree(source, copy, ignore=shutil.ignore_patterns("__pycache__"))


@pytest.fixture
def run(package, fresh_python, tmp_path):
    return lambda: fresh_python(
        SIMULATE,
        PYTHONPATH=package.parent,
        XDG_CACHE_HOME=tmp_path / "user-cache",
        NUMBA_CACHE_DIR=None,
    )


def make_unwritable(package):
    # Permissions would not stop root; a file in the folder's place stops anyone.
    for module in package.rglob("__init__.py"):
        (module.parent / "__pycache__").touch()


def test_code_is_compiled_once_until_an_imported_step_is_edited(package, run):
    with ThreadPoolExecutor(2) as pool:
        together = sorted(pool.map(lambda _: run().stdout.split(), range(2)))
    assert together == [["cached", "0.5"], ["compiled", "0.5"]]
    for unreached in ("hbm/priors.py", "learners/rule.py"):
        with (package / unreached).open("a") as module:
            module.write("EDITED = True\n")
    assert run().stdout.split() == ["cached", "0.5"]
    # Now it always answers wrongly, by way of a function that the kernel imports.
    chances = package / "learners" / "chances.py"
    chances.write_text(chances.read_text().replace("< probability_of_one)", "< 1) + 1"))
    assert run().stdout.split() == ["compiled", "0.0"]
    assert sorted(path.suffix for path in package.rglob("*.nb?")) == [".nbc", ".nbi"]


STEPS = """
import enum, typing
import numpy as np
class Mode(enum.IntEnum):
    FAST = 5
class Pair(typing.NamedTuple):
    first: int = 7
RATE = 0.5
TABLE = np.arange(2000)
UNUSED = 1
def inner(x, scale=2):
    return x * RATE * scale + TABLE[x] + sum([OFFSET for _ in range(2)])
def step(x, *, shift=8):
    return inner(x) + 1, Mode.FAST, Pair(), shift
OFFSET = 3
"""


def fingerprint_of(source):
    steps = ModuleType("steps")
    exec(source, vars(steps))
    return fingerprint(lambda x: steps.step(x))


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("0.5", "0.6"),
        ("UNUSED = 1", "TABLE[1000] = 0"),
        ("scale=2", "scale=3"),
        ("x * RATE", "x / RATE"),
        ("(x) + 1", "(x) + 1.0"),
        ("OFFSET = 3", "OFFSET = 4"),
        ("FAST = 5", "FAST = 6"),
        ("int = 7", "int = 6"),
        ("shift=8", "shift=9"),
    ],
)
def test_whatever_a_kernel_can_reach_is_in_its_fingerprint(old, new):
    assert fingerprint_of(STEPS.replace(old, new)) != fingerprint_of(STEPS)


def test_nothing_else_is():
    assert fingerprint_of(STEPS.replace("UNUSED = 1", "# Gone.\n")) == fingerprint_of(STEPS)


@on_linux
def test_a_read_only_package_is_cached_in_the_users_folder(package, run):
    make_unwritable(package)
    assert run().stdout.split() == ["compiled", "0.5"]
    assert run().stdout.split() == ["cached", "0.5"]


@on_linux
def test_with_nowhere_to_write_it_still_runs_and_says_what_to_set(package, run, tmp_path):
    make_unwritable(package)
    (tmp_path / "user-cache").touch()
    process = run()
    assert process.stdout.split() == ["compiled", "0.5"]
    assert "NUMBA_CACHE_DIR" in process.stderr
