"""Names that a package imports on first use, to keep web workers free of Numba and pandas."""

from collections.abc import Callable, Mapping
from importlib import import_module


def lazy_getattr(package: str, module_of: Mapping[str, str]) -> Callable[[str], object]:
    """A `__getattr__` for `package`, given the submodule that defines each name."""

    def find(name: str) -> object:
        if name not in module_of:
            raise AttributeError(f"module {package!r} has no attribute {name!r}")
        return getattr(import_module(f"{package}.{module_of[name]}"), name)

    return find
