"""Names that a package imports on first use, to keep web workers free of Numba and pandas."""

import sys
from collections.abc import Callable, Mapping
from importlib import import_module


def lazy_getattr(package: str, module_of: Mapping[str, str | None]) -> Callable[[str], object]:
    """A `__getattr__` for `package`, given the submodule that defines each name.

    None means that the name is itself a submodule.
    """

    def find(name: str) -> object:
        if name not in module_of:
            raise AttributeError(f"module {package!r} has no attribute {name!r}")
        module = import_module(f"{package}.{module_of[name] or name}")
        return getattr(module, name) if module_of[name] else module

    return find


def public_dir(package: str) -> Callable[[], list[str]]:
    """A `__dir__` for `package`, so that completion and `help` offer its `__all__` alone."""
    return lambda: list(sys.modules[package].__all__)
