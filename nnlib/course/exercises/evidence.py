"""Show one failing case: the error with the learner's own line, or expected beside actual."""

import linecache
import re
from collections.abc import Iterator
from copy import deepcopy
from inspect import signature
from traceback import walk_tb
from types import FrameType
from typing import Any

import numpy as np

from nnlib.arrays import Array
from nnlib.course.exercises.blocks import Block, code, folded, matrix, paragraph, side_by_side
from nnlib.course.exercises.cases import Case
from nnlib.course.exercises.comparing import Part, Trial, close, expected, same
from nnlib.course.exercises.learner_code import is_learners
from nnlib.course.exercises.narrowing import in_order_of_computing
from nnlib.course.exercises.python_slips import meaning_of
from nnlib.course.exercises.rebuilding import CORE
from nnlib.language import tr

PRINTED_LINES = 8


def evidence(trial: Trial, case: Case) -> list[Block]:
    outcome = trial.outcome(case)
    blocks = [paragraph(_call(trial, case), "code")]
    if outcome.error is not None:
        blocks += _error(trial, case, outcome.error)
    else:
        blocks += _comparison(trial, case)
    if lines := outcome.printed.splitlines():
        shown = [line[:200] for line in lines[:PRINTED_LINES]] + ["…"] * (
            len(lines) > PRINTED_LINES
        )
        blocks += [paragraph(tr("On this case your function printed:")), code("\n".join(shown))]
    if inputs := list(_inputs(case)):
        blocks.append(Block("", folded(tr("The inputs"), [side_by_side(inputs)]).html))
    return blocks


def _call(trial: Trial, case: Case) -> str:
    arguments = ", ".join(f"{name}: {_sketch(value)}" for name, value in case.arguments.items())
    return f"{trial.exercise.name}({arguments})"


def _sketch(value: Any, depth: int = 0) -> str:
    """A value in a few characters: an array by its shape."""
    if isinstance(value, np.ndarray):
        return f"shape{value.shape}"
    if isinstance(value, np.random.Generator):
        return "Generator"
    if isinstance(value, float):
        return f"{value:.4g}"
    if isinstance(value, dict | list | tuple) and depth < 2:
        if isinstance(value, dict):
            items = [f"{key!r}: {_sketch(value[key], depth + 1)}" for key in list(value)[:7]]
        else:
            items = [_sketch(item, depth + 1) for item in value[:7]]
        opening, closing = tuple(
            "{}" if isinstance(value, dict) else "[]" if isinstance(value, list) else "()"
        )
        return opening + ", ".join(items[:6] + ["…"] * (len(items) > 6)) + closing
    text = str(value) if isinstance(value, np.generic) else repr(value)
    return type(value).__name__ if " at 0x" in text or len(text) > 60 else text


def _inputs(case: Case) -> Iterator[Block]:
    for name, value in case.arguments.items():
        if isinstance(value, dict):
            yield from (matrix(f"{name}[{l}]", value[l]) for l in value)
        elif isinstance(value, np.ndarray):
            yield matrix(name, value)


def _error(trial: Trial, case: Case, error: BaseException) -> Iterator[Block]:
    own = [(frame, number) for frame, number in walk_tb(error.__traceback__) if is_learners(frame)]
    message = f"{type(error).__name__}: {str(error).strip()[:400]}"
    if not own:
        yield code(message)
        if not _takes(trial, case):
            names = ", ".join(case.arguments)
            yield paragraph(tr("Your function must take these arguments: {names}.", names=names))
        return
    frame, number = own[-1]
    named = [each for each, _ in own if not each.f_code.co_name.startswith("<")] or [frame]
    line = _statement(frame, number)
    yield paragraph(
        tr("It stopped in {name}, at line {number}:", name=named[-1].f_code.co_name, number=number)
    )
    yield code(f"{line}\n{message}".strip())
    if meaning := meaning_of(message):
        yield paragraph(meaning)
    values = {**named[-1].f_locals, **frame.f_locals}
    names_used = re.findall(r"[^\W\d]\w*", line) if line else values
    shown = [
        f"{name}: {_sketch(value)}"
        for name in dict.fromkeys(names_used)
        if isinstance(value := values.get(name, frame.f_globals.get(name)), _DATA)
    ]
    if shown:
        yield paragraph(tr("The shapes and values there:"))
        yield code("\n".join(shown[:10]))


_DATA = (np.ndarray, np.generic, dict, list, tuple, int, float)


def _statement(frame: FrameType, number: int) -> str:
    """The line, and those that continue it while a bracket is open."""
    lines = linecache.getlines(frame.f_code.co_filename, frame.f_globals)[number - 1 : number + 4]
    text = ""
    for line in lines:
        text += line
        if sum(map(text.count, "([{")) <= sum(map(text.count, ")]}")):
            break
    return text.strip()[:500]


def _takes(trial: Trial, case: Case) -> bool:
    try:
        signature(trial.function).bind(*case.arguments)
    except (TypeError, ValueError):
        return False
    return True


def _comparison(trial: Trial, case: Case) -> Iterator[Block]:
    found, right = trial.parts(case), expected(trial.exercise, case)
    if found is None or found.keys() != right.keys() or trial.exercise.random:
        yield paragraph(tr("Expected:"))
        yield code(_sketch(CORE[trial.exercise.name](**deepcopy(case.arguments))))
        yield paragraph(tr("Yours:"))
        yield code(_sketch(trial.outcome(case).value))
        return
    part = next(p for p in in_order_of_computing(trial, case) if not same(found[p], right[p]))
    yield from _difference(part, found[part], right[part])


def _difference(part: Part, found: Array, right: Array) -> Iterator[Block]:
    wrong, digits = None, 4
    if found.shape == right.shape:
        wrong = ~close(found, right)
        if np.allclose(found, right, rtol=1e-3, atol=0):
            digits = 8
    else:
        yield paragraph(
            tr(
                "{part} should have shape {expected}, and yours has {found}.",
                part=part,
                expected=right.shape,
                found=found.shape,
            )
        )
    yours = tr("{part}, yours (✗ is wrong)", part=part)
    yield side_by_side(
        [
            matrix(tr("{part}, expected", part=part), right, digits=digits),
            matrix(
                tr("{part}, yours", part=part) if wrong is None else yours, found, wrong, digits
            ),
        ]
    )
