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

Definition = tuple[ast.stmt, str]  # an import, def or assignment, and its cell's name

_being_defined: set[str] = set()  # an answer may ask `mine` for one that asks for it in turn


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
    if name in _being_defined:
        return None
    _being_defined.add(name)
    try:
        return _newest_answer(name)
    finally:
        _being_defined.remove(name)


def _newest_answer(name: str) -> tuple[Function, Path] | None:
    files = (
        (path.stat().st_mtime_ns, path) for path in Path.cwd().glob("*.ipynb") if path.is_file()
    )
    for saved_at, path in sorted(files, reverse=True):
        function = _define(name, *_last_check(name, _cells(path, saved_at)))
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


def _last_check(
    name: str, cells: list[tuple[ast.Module, str]]
) -> tuple[str, dict[str, Definition]]:
    """What the function last checked as `name` is called, and what each name meant there."""
    known: dict[str, Definition] = {}
    checked, at_check = name, {}
    for cell, label in cells:
        for statement in cell.body:
            for bound in _names_bound(statement):
                before = known.pop(bound, None)  # keeps `known` in the order of the notebook
                if not isinstance(statement, ast.Assign) or _is_simple(statement):
                    known[bound] = statement, label
                elif before and not isinstance(before[0], ast.Assign):
                    known[bound] = before  # f = np.vectorize(f) leaves the def to go by
            for node in ast.walk(statement):
                if (function := _checked_as(name, node)) in known:
                    checked, at_check = function, dict(known)
    return checked, at_check


def _names_bound(statement: ast.stmt) -> Iterator[str]:
    if isinstance(statement, ast.FunctionDef):
        yield statement.name
    elif isinstance(statement, ast.Assign):
        yield from (target.id for target in statement.targets if isinstance(target, ast.Name))
    elif isinstance(statement, ast.Import | ast.ImportFrom):
        for alias in statement.names:
            star = alias.name == "*"
            yield ast.unparse(statement) if star else alias.asname or alias.name.split(".")[0]


def _is_simple(assignment: ast.Assign) -> bool:
    """Whether it names a literal, a dotted name or a `mine("step")`. Others could do anything."""
    value = assignment.value
    if not all(isinstance(target, ast.Name) for target in assignment.targets):
        return False
    if isinstance(value, ast.Call) and _called(value) == "mine":
        arguments = [*value.args, *(keyword.value for keyword in value.keywords)]
        return _is_dotted(value.func) and all(map(_is_literal, arguments))
    return _is_dotted(value) or _is_literal(value)


def _is_dotted(node: ast.expr) -> bool:
    return _is_dotted(node.value) if isinstance(node, ast.Attribute) else isinstance(node, ast.Name)


def _is_literal(node: ast.expr) -> bool:
    try:
        ast.literal_eval(node)
    except (TypeError, ValueError):
        return False
    return True


def _called(call: ast.Call) -> str | None:
    return getattr(call.func, "id", getattr(call.func, "attr", None))


def _checked_as(name: str, node: ast.AST) -> str | None:
    """The f of `check(f, "name")`, or `name` itself for `check(name)`."""
    if not isinstance(node, ast.Call) or _called(node) != "check":
        return None
    given: dict[str | None, ast.expr] = dict(zip(("function", "name"), node.args, strict=False))
    given |= {keyword.arg: keyword.value for keyword in node.keywords}
    function = getattr(given.get("function"), "id", None)
    exercise = getattr(given["name"], "value", None) if "name" in given else function
    return function if exercise == name else None


def _define(name: str, checked: str, definitions: dict[str, Definition]) -> Function | None:
    """Run the def of `checked`, and only those imports, defs and assignments that it needs."""
    if checked not in definitions or not isinstance(definitions[checked][0], ast.FunctionDef):
        return None
    needed = [checked, *(key for key in definitions if key.endswith("*"))]
    for key in needed:  # the list grows as names are found
        used = {node.id for node in ast.walk(definitions[key][0]) if isinstance(node, ast.Name)}
        needed += used & definitions.keys() - set(needed)
    # Where an earlier step is bound by an assignment that is not run, nnlib's stands in.
    steps = set(EXERCISES) - {name, checked}
    namespace: dict[str, Any] = {step: getattr(nnlib, step) for step in steps}
    namespace["__name__"] = "__main__"
    imports_first = sorted(
        definitions, key=lambda key: isinstance(definitions[key][0], ast.FunctionDef | ast.Assign)
    )
    for statement, label in (definitions[key] for key in imports_first if key in needed):
        with suppress(Exception):  # the answer then fails where it uses the name
            exec(compile(ast.Module([statement], []), label, "exec"), namespace)
    return namespace.get(checked)
