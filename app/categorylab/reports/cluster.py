"""Where the models run."""

from collections.abc import Iterator
from concurrent.futures import CancelledError
from contextlib import ExitStack, contextmanager

from categorylab.errors import InputError


@contextmanager
def on_cluster(address: str | None) -> Iterator[None]:
    """On the Dask scheduler at `address`, or with None on this machine's cores."""
    from categorylab_models.distributed import cluster

    with ExitStack() as stack:
        try:
            stack.enter_context(cluster(address))
        except ValueError as error:
            raise InputError(f"The cluster cannot be used: {error}") from None
        if address is None:
            yield
            return
        from distributed import KilledWorker

        try:
            yield
        except (CancelledError, ConnectionError, KilledWorker) as error:
            raise InputError(f"The cluster was lost part-way through: {error}") from None
