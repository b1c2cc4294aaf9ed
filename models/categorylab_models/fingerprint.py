"""A hash of everything that a kernel's machine code is made from, and of nothing else.

Numba's cache watches only the file that defines a kernel. This follows the kernel's names to every
function and constant that it can reach. It reads what is in memory, so a process that outlives an
upgrade cannot file old code under a new hash.
"""

import hashlib
from collections.abc import Iterator
from types import CodeType, FunctionType, ModuleType

import numpy as np

# Numba has its own versions of what these hold.
_LIBRARIES = ("numpy", "math")


def fingerprint(*values: object) -> str:
    described = repr(list(_describe(values, (), set())))
    return hashlib.sha256(described.encode()).hexdigest()[:16]


def _describe(value: object, names: tuple[str, ...], seen: set[object]) -> Iterator[object]:
    """`names` are those in the function at hand: all that it can take from a module."""
    if isinstance(value, tuple):
        yield len(value), getattr(value, "_fields", None)
        for item in value:
            yield from _describe(item, names, seen)
    elif isinstance(value, ModuleType):
        yield value.__name__
        if value.__name__ not in _LIBRARIES and (value, names) not in seen:
            seen.add((value, names))
            yield from _describe(_named(vars(value), names), names, seen)
    elif isinstance(value, FunctionType):
        yield value.__module__, value.__name__
        if value not in seen:
            seen.add(value)
            yield from (value.__kwdefaults__ or {}).items()
            names = _names(value.__code__)
            cells = tuple(cell.cell_contents for cell in value.__closure__ or ())
            parts = (value.__code__, value.__defaults__, cells, _named(value.__globals__, names))
            yield from _describe(parts, names, seen)
    elif isinstance(value, CodeType):
        yield value.co_code, value.co_names, value.co_varnames
        yield from _describe(value.co_consts, names, seen)
    elif isinstance(value, np.ndarray):
        yield value.dtype, value.shape, value.tobytes()
    elif hasattr(value, "py_func"):  # Decorated with Numba's own `njit`.
        yield from _describe(value.py_func, names, seen)
    elif callable(value):
        yield getattr(value, "__name__", value), getattr(value, "_fields", None)
        yield from getattr(value, "__members__", {}).items()  # Of an enum.
        yield from getattr(value, "_field_defaults", {}).items()  # Of a named tuple.
    else:
        yield value


def _names(code: CodeType) -> tuple[str, ...]:
    inner = (_names(constant) for constant in code.co_consts if isinstance(constant, CodeType))
    return sum(inner, code.co_names)


def _named(namespace: dict[str, object], names: tuple[str, ...]) -> tuple[object, ...]:
    return tuple((name, namespace[name]) for name in names if name in namespace)
