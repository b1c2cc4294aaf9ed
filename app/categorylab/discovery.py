"""Finds the modules of a package, so that adding one is all it takes to register it."""

import pkgutil
from importlib import import_module
from types import ModuleType


def modules_in(package: str, ending: str = "") -> list[ModuleType]:
    found = pkgutil.walk_packages(import_module(package).__path__, f"{package}.")
    return [import_module(module.name) for module in found if module.name.endswith(ending)]
