"""Finds what `nnlib` shows: the literals given to `tr` and `later`, and solutions' comments."""

import ast
from pathlib import Path

from nnlib.course.exercises import EXERCISES
from nnlib.course.exercises.solutions import remarks
from scripts.lessons import ROOT

PACKAGE = ROOT / "nnlib"


def marked_arguments(file: Path) -> list[ast.expr]:
    calls = [
        node
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8")))
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("tr", "later")
    ]
    return [call.args[0] for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset))]


def messages_by_area() -> dict[str, list[str]]:
    """Each text once, under the first part of the package that shows it."""
    areas: dict[str, str] = {}
    for file in sorted(PACKAGE.rglob("*.py")):
        area = ("core", *file.relative_to(PACKAGE).parent.parts[:2])[-1]
        for argument in marked_arguments(file):
            if isinstance(argument, ast.Constant):
                areas.setdefault(str(argument.value), area)
    for exercise in EXERCISES:
        areas |= dict.fromkeys(remarks(exercise), "solutions")
    return {
        area: [text for text in areas if areas[text] == area]
        for area in sorted(set(areas.values()))
    }
