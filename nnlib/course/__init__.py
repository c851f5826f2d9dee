"""Teaching aids for the lessons: exercises, figures and explorers."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from nnlib.course.drawing import palette
    from nnlib.course.exercises import check, hints, mine, progress, whose, with_mistake
    from nnlib.course.lesson import begin
    from nnlib.course.still import show

__all__ = [
    "begin",
    "check",
    "hints",
    "mine",
    "palette",
    "progress",
    "show",
    "whose",
    "with_mistake",
]


def __getattr__(name: str) -> Any:
    """Load on first use, so that the checker and `nnlib report` need no plotting."""
    if name not in __all__:
        raise AttributeError(f"module 'nnlib.course' has no attribute {name!r}")
    if name == "palette":
        return import_module("nnlib.course.drawing.palette")
    home = {"begin": "lesson", "show": "still"}.get(name, "exercises")
    return getattr(import_module(f"nnlib.course.{home}"), name)
