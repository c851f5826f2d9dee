"""Finds the course's explorers and diagrams."""

import pkgutil
from collections.abc import Callable
from importlib import import_module
from types import ModuleType
from typing import Any


def having(function: str, package: ModuleType) -> dict[str, Callable[[], Any]]:
    """That function from each of the package's modules that has it, by the module's name."""
    names = [found.name for found in pkgutil.iter_modules(package.__path__)]
    modules = {name: import_module(f"{package.__name__}.{name}") for name in names}
    return {name: getattr(m, function) for name, m in modules.items() if hasattr(m, function)}
