"""The ways of running a feature: a command, the dashboard, or a Python call."""

import re
import sys
from collections.abc import Callable, Iterator
from functools import partial
from itertools import count
from pathlib import Path
from subprocess import Popen

import click
from harness import Server, wait_until

from categorylab.cli import main
from features.lab import Lab
from features.meter import Run, Runs, measure

Way = Callable[[Lab], Runs]
_INSTANT_SECONDS = 0.25


def command(line: str, **environment: str) -> Way:
    """`line` may hold {lab.…}, {new} for a new name, {empty} for a new study, and {turn}."""

    def runs(lab: Lab) -> Runs:
        for turn in count(1):
            empty = "{empty" in line and lab.new_study()
            known = {"lab": lab, "new": lab.new_name(), "empty": empty, "turn": turn}
            yield lab.command(
                *(word.format(**known) for word in line.split()),
                **{name: value.format(**known) for name, value in environment.items()},
            )

    return runs


def dashboard(prepare: Callable[[Lab], Callable[[], object]], *, job: bool = False) -> Way:
    """What `prepare` returns is timed. A job's cold run is the first since the server started."""

    def runs(lab: Lab) -> Runs:
        if job:
            lab.restart()
        while True:
            yield lab.in_dashboard(prepare(lab))

    return runs


def python(call: str, *, may_compile: bool = False, **environment: str) -> Way:
    """The cold run includes Python's start, the imports and reading the data."""

    def runs(lab: Lab) -> Runs:
        task = lab.design.definition.task.model_dump_json()
        (lab.export.parent / "design.json").write_text(task, encoding="utf-8")
        script = Path(__file__).with_name("python_calls.py")
        with lab.process(sys.executable, "-P", script, call, lab.size, **environment) as process:
            while True:
                said: list[str] = []
                run = lab.watch(process, partial(_ask, process, said))
                assert said and said[-1].startswith("compiled"), "".join(said)  # noqa: PT018
                if (compiled := int(said[-1].split()[1])) and not may_compile:
                    lab.faults.append(f"`{call}` compiled {compiled} functions in a later process.")
                yield run

    return runs


def _ask(process: Popen[str], said: list[str]) -> None:
    assert process.stdin
    assert process.stdout
    print(file=process.stdin, flush=True)
    for line in process.stdout:
        said.append(line)
        if re.fullmatch(r"compiled \d+\n", line):
            return


def compiling(lab: Lab) -> Runs:
    """The first process of an installation, and then the second, which must compile nothing."""
    cache = lab.folder / "numba"
    yield next(python("first_use", may_compile=True, NUMBA_CACHE_DIR=str(cache))(lab))
    assert any(cache.rglob("*.nbc")), "The first process compiled nothing."
    yield next(python("first_use", NUMBA_CACHE_DIR=str(cache))(lab))


def serving(lab: Lab) -> Runs:
    """Until it answers. The cold run has a new database to make."""
    server = Server(lab.folder / "served")
    server.home.mkdir(parents=True, mode=0o700)
    while True:
        server.start(wait=False)
        try:
            yield measure(server.process.pid, partial(wait_until, server.healthy))
        finally:
            server.kill()


def helping(lab: Lab) -> Runs:
    """The slowest `--help` of all commands."""

    def slowest() -> Run:
        return max(
            lab.command(*words, "--help")._replace(remark=" ".join(["categorylab", *words]))
            for words in _commands(main)
        )

    cold, warm = slowest(), slowest()
    if (best := min(cold, warm)).seconds > _INSTANT_SECONDS:
        lab.faults.append(f"`{best.remark} --help` took over {_INSTANT_SECONDS} s.")
    yield from (cold, warm)


def _commands(group: click.Command) -> Iterator[list[str]]:
    yield []
    for name, each in getattr(group, "commands", {}).items():
        yield from ([name, *words] for words in _commands(each))
