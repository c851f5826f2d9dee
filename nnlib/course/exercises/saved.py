"""Read a learner's earlier work back from saved notebooks."""

import ast
import json
import linecache
import os
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Any

import nnlib
from nnlib.course.exercises.catalogue import EXERCISES
from nnlib.course.exercises.learner_code import is_attempted
from nnlib.course.exercises.records import Record, dicts_under, read_records
from nnlib.course.exercises.running import Function

Definition = tuple[ast.stmt, str]  # an import or a def, and the name of the cell that holds it


def _read(path: Path) -> Any:
    try:
        return json.loads(path.read_bytes())
    except (OSError, ValueError):
        return None


def records_of_this_notebook() -> list[Record]:
    """Jupyter tells a kernel the path of its notebook."""
    path = os.environ.get("JPY_SESSION_NAME")
    return read_records(_read(Path(path))) if path else []


def saved_answer(name: str) -> tuple[Function, Path] | None:
    """The attempted answer in the working folder's most recently saved notebook that has one."""
    files = (
        (path.stat().st_mtime_ns, path) for path in Path.cwd().glob("*.ipynb") if path.is_file()
    )
    for saved_at, path in sorted(files, reverse=True):
        function = _define(name, _definitions_at_check(name, _cells(path, saved_at)))
        if function is not None and is_attempted(function):
            return function, path
    return None


@lru_cache(maxsize=32)
def _cells(path: Path, saved_at: int) -> list[tuple[ast.Module, str]]:
    from IPython.core.inputtransformer2 import TransformerManager

    cells = []
    for number, cell in enumerate(dicts_under(_read(path), "cells"), start=1):
        if cell.get("cell_type") == "code":
            with suppress(SyntaxError, TypeError, ValueError):  # a cell that never ran
                source = TransformerManager().transform_cell("".join(cell.get("source", "")))
                label = f"<{path.name}, cell {number}>"
                cells.append((ast.parse(source), label))
                linecache.cache[label] = len(source), None, source.splitlines(keepends=True), label
    return cells


def _definitions_at_check(name: str, cells: list[tuple[ast.Module, str]]) -> dict[str, Definition]:
    """What each name meant at the notebook's last `check(name)`. A later one overrides."""
    known: dict[str, Definition] = {}
    at_check: dict[str, Definition] = {}
    for cell, label in cells:
        for statement in cell.body:
            known |= dict.fromkeys(_names_bound(statement), (statement, label))
            if name in known and any(_is_check_of(name, node) for node in ast.walk(statement)):
                at_check = dict(known)
    return at_check


def _names_bound(statement: ast.stmt) -> Iterator[str]:
    if isinstance(statement, ast.FunctionDef):
        yield statement.name
    elif isinstance(statement, ast.Import | ast.ImportFrom):
        for alias in statement.names:
            star = alias.name == "*"
            yield ast.unparse(statement) if star else alias.asname or alias.name.split(".")[0]


def _is_check_of(name: str, node: ast.AST) -> bool:
    return (
        isinstance(node, ast.Call)
        and getattr(node.func, "id", getattr(node.func, "attr", None)) == "check"
        and any(getattr(argument, "id", None) == name for argument in node.args[:1])
    )


def _define(name: str, definitions: dict[str, Definition]) -> Function | None:
    """Run the function's def, and only those imports and defs that it needs."""
    if name not in definitions or not isinstance(definitions[name][0], ast.FunctionDef):
        return None
    needed = [name, *(key for key in definitions if key.endswith("*"))]
    for key in needed:  # the list grows as names are found
        used = {node.id for node in ast.walk(definitions[key][0]) if isinstance(node, ast.Name)}
        needed += used & definitions.keys() - set(needed)
    # A lesson may bind an earlier step by assignment, which is not run. nnlib's stands in.
    namespace: dict[str, Any] = {step: getattr(nnlib, step) for step in EXERCISES if step != name}
    namespace["__name__"] = "__main__"
    imports_first = sorted(
        definitions, key=lambda key: isinstance(definitions[key][0], ast.FunctionDef)
    )
    for statement, label in (definitions[key] for key in imports_first if key in needed):
        with suppress(Exception):  # the answer then fails where it uses the name
            exec(compile(ast.Module([statement], []), label, "exec"), namespace)
    return namespace.get(name)
