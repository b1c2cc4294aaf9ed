"""Independent tasks on every core, or on a Dask cluster, through joblib."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TypeVar

from joblib import Parallel, delayed, parallel_config

from categorylab_models.arguments import Progress
from categorylab_models.parallel import usable_cores

Task = TypeVar("Task")
Result = TypeVar("Result")

_ALL_WORKERS = -1
_on_cluster = ContextVar("on_cluster", default=False)


def run_tasks(
    function: Callable[[Task], Result], tasks: Iterable[Task], progress: Progress | None = None
) -> list[Result]:
    """`function` of each task, in order. For a cluster, both must pickle.

    Locally the workers are threads: the kernels release the GIL, and there is nothing to start.
    `progress` is called in the caller's thread.
    """
    calls = [delayed(function)(task) for task in tasks]
    workers = _ALL_WORKERS if _on_cluster.get() else usable_cores()
    parallel = Parallel(workers, prefer="threads", return_as="generator")
    results = []
    for result in parallel(calls):
        results.append(result)
        if progress:
            progress(len(results) / len(calls))
    if progress and not calls:
        progress(1.0)
    return results


@contextmanager
def cluster(address: str | None, *, timeout: float = 10) -> Iterator[None]:
    """Send this thread's `run_tasks` to the Dask scheduler at `address`. None stays local."""
    if address is None:
        yield
        return
    try:
        from distributed import Client
    except ImportError as error:
        raise ValueError("a cluster needs Dask: pip install 'categorylab[dask]'") from error
    if not address.strip():
        raise ValueError("the cluster's address is empty; it looks like tcp://HOST:8786")
    try:
        client = Client(address, timeout=timeout, set_as_default=False)  # type: ignore[no-untyped-call]
    except (OSError, ValueError) as error:
        raise ValueError(f"no Dask scheduler answers at {address!r}: {error}") from error
    token = _on_cluster.set(True)
    try:
        try:
            client.wait_for_workers(1, timeout=timeout)
        except TimeoutError as error:
            raise ValueError(f"the Dask scheduler at {address!r} has no workers") from error
        with parallel_config(backend="dask", client=client):
            yield
    finally:
        _on_cluster.reset(token)
        client.close()  # type: ignore[no-untyped-call]
