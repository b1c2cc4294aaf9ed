"""Compiling with Numba, once per installation. Numba is imported only when a kernel is needed."""

import hashlib
import logging
import os
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar, cast

if sys.platform != "win32":
    import fcntl

Function = TypeVar("Function", bound=Callable[..., Any])

logger = logging.getLogger(__name__)


def _source_hash() -> str:
    digest = hashlib.sha256()
    for path in sorted(Path(__file__).parent.rglob("[!.]*.py")):
        digest.update(hashlib.sha256(path.read_bytes()).digest())
    return digest.hexdigest()[:16]


# For stored results. Taken at import, since a process can outlive an upgrade.
SOURCE_HASH = _source_hash()

_STEP_OPTIONS: dict[str, Any] = {"forceinline": True, "error_model": "numpy"}
_KERNEL_OPTIONS: dict[str, Any] = {"nogil": True, "error_model": "numpy", "no_cfunc_wrapper": True}

_unregistered: list[tuple[Callable[..., Any], bool]] = []
_kernels: dict[str, Callable[..., Any]] = {}
_compiling = threading.Lock()

if hasattr(os, "register_at_fork"):
    # A child forked in the middle of a compilation would inherit Numba's locks, held for ever.
    os.register_at_fork(
        before=_compiling.acquire,
        after_in_parent=_compiling.release,
        after_in_child=_compiling.release,
    )


def compilable(function: Function, *, makes_arrays: bool = False) -> Function:
    """Let kernels call `function`, which stays plain Python for every other caller.

    One that makes no arrays is spared Numba's counting of references.
    """
    _unregistered.append((function, makes_arrays))
    return function


def compiled(name: str, kernel: Function, example_arguments: tuple[object, ...]) -> Function:
    """`kernel` as machine code that releases the GIL. Each `name` is compiled once."""
    with _compiling:
        if name not in _kernels:
            _kernels[name] = _compile(name, kernel, example_arguments)
        return cast(Function, _kernels[name])


def _compile(
    name: str, kernel: Callable[..., Any], example_arguments: tuple[object, ...]
) -> Callable[..., Any]:
    import numba
    from numba.extending import register_jitable

    from categorylab_models.fingerprint import fingerprint

    while _unregistered:
        function, makes_arrays = _unregistered.pop()
        register_jitable(_nrt=makes_arrays, **_STEP_OPTIONS)(function)

    # Numba names cache files after the function.
    version = fingerprint(kernel, _STEP_OPTIONS, _KERNEL_OPTIONS)
    kernel.__qualname__ = f"{name}_{version}"
    signature = tuple(map(numba.typeof, example_arguments))
    try:
        dispatcher = numba.njit(cache=True, **_KERNEL_OPTIONS)(kernel)
        cache = Path(str(dispatcher.stats.cache_path))
        # Of processes that start together, one compiles, and the others load its work.
        # The lock is opened only for reading, since another user may own it.
        with os.fdopen(os.open(cache / f"{name}.lock", os.O_RDONLY | os.O_CREAT, 0o666)) as lock:
            if sys.platform != "win32":
                with suppress(OSError):  # Without locks, as on some network drives, each compiles.
                    fcntl.flock(lock, fcntl.LOCK_EX)
            dispatcher.compile(signature)
        dispatcher.disable_compile()
    except (RuntimeError, OSError) as error:
        logger.warning(
            "Compiled code cannot be cached (%s). Set NUMBA_CACHE_DIR to a writable folder.", error
        )
        return numba.njit([signature], **_KERNEL_OPTIONS)(kernel)
    if dispatcher.stats.cache_misses:
        _prune(cache, name, version)
    return cast(Callable[..., Any], dispatcher)


def _prune(cache: Path, name: str, version: str) -> None:
    for path in cache.glob(f"*.{name}_{'[0-9a-f]' * len(version)}-*.nb[ic]"):
        if version not in path.name:
            with suppress(OSError):  # Another process may have it open, or have deleted it.
                path.unlink()
