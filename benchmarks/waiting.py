"""What a learner waits for: imports, a lesson's first cell, Run All, and a verdict."""

import subprocess
import sys
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import nbformat

from benchmarks.timing import Row, interleaved, stopwatch
from nnlib.course.exercises import EXERCISES, check, solution
from scripts.build_lessons import execute
from scripts.lessons import lessons

PLOTTING = "import matplotlib.pyplot, ipywidgets"


def in_new_python(code: str) -> Callable[[], object]:
    return partial(subprocess.check_output, [sys.executable, "-c", code])


def answer(exercise: str, wrong: bool) -> Any:
    """A wrong one makes a mistake that the checker does not know, so it searches longest."""
    source = solution(exercise)
    if wrong:
        head, _, result = source.rpartition("return ")
        source = f"{head}return spoil(({result.strip()}\n))"
    names: dict[str, Any] = {"spoil": spoil, "__name__": "__main__"}
    exec(source, names)
    return names[exercise]


def spoil(result: Any) -> Any:
    if isinstance(result, dict):
        return {key: spoil(value) for key, value in result.items()}
    return tuple(map(spoil, result)) if isinstance(result, tuple) else result + 3


def rows() -> Iterator[Row]:
    ours, theirs = interleaved(in_new_python("import nnlib"), in_new_python("import numpy"))
    yield Row("`import nnlib`", ours, "importing numpy", theirs, goal=1.5)

    notebooks = {lesson.stem: nbformat.read(lesson, as_version=4) for lesson in lessons()}
    firsts = [next(c.source for c in n.cells if c.cell_type == "code") for n in notebooks.values()]
    plotting, *times = interleaved(*map(in_new_python, [PLOTTING, *firsts]), rounds=7)
    ms, name = max(zip(times, notebooks, strict=True))
    yield Row(f"slowest first cell ({name})", ms, "importing pyplot and ipywidgets", plotting, 1.5)

    for name, notebook in notebooks.items():
        ms, _ = stopwatch(partial(execute, notebook, one_thread=False))
        yield Row(f"Run All, {name}", ms / 1000, "the limit", 10, goal=1, unit="s")

    for wrong, kind in ((False, "right"), (True, "wrong")):
        checks = [partial(check, answer(exercise, wrong), exercise) for exercise in EXERCISES]
        ms, name = max(zip(interleaved(*checks, rounds=3), EXERCISES, strict=True))
        yield Row(f"slowest `check` of a {kind} answer (`{name}`)", ms, "the limit", 100, goal=1)
