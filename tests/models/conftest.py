import os
import subprocess
import sys
import textwrap

import pytest

from categorylab_models import simulate_conditions

BEST_AND_OTHERS = {
    "all": (0.9, 0.9),
    "intermediate": (0.9, 0.7),
    "single": (0.9, 0.5),
    "all-70": (0.7, 0.7),
    "all-80": (0.8, 0.8),
    "all-90": (0.9, 0.9),
}


@pytest.fixture(scope="session")
def paper_curves():
    conditions = {
        (structure, dimensions): [best] + [others] * (dimensions - 1)
        for structure, (best, others) in BEST_AND_OTHERS.items()
        for dimensions in (4, 10, 16)
    }
    return simulate_conditions(conditions, runs=10_000, seed=1)


@pytest.fixture(scope="session")
def fresh_python():
    """Runs code in a new interpreter. A variable set to None is taken out of its environment."""

    def run(code, **variables):
        environment = {**os.environ, **variables}
        process = subprocess.run(
            [sys.executable, "-c", textwrap.dedent(code)],
            env={name: str(value) for name, value in environment.items() if value is not None},
            capture_output=True,
            text=True,
            timeout=300,
        )
        assert process.returncode == 0, process.stderr
        return process

    return run


@pytest.fixture(scope="session")
def dask_address():
    """A real cluster on loopback, with its worker in another process."""
    distributed = pytest.importorskip("distributed")
    with distributed.LocalCluster(
        n_workers=1,
        threads_per_worker=2,
        host="127.0.0.1",
        dashboard_address=None,
        scheduler_kwargs={"dashboard_address": "127.0.0.1:0"},
    ) as local:
        yield local.scheduler_address
