"""A result as named arrays, and whether two results agree. Nothing is ever broadcast."""

from collections.abc import Iterator, Mapping
from copy import deepcopy
from functools import cache
from typing import Any, NamedTuple

import numpy as np

from nnlib.arrays import Array
from nnlib.course.exercises.cases import Case
from nnlib.course.exercises.catalogue import Exercise, Kind
from nnlib.course.exercises.mistakes import Form
from nnlib.course.exercises.rebuilding import rebuild
from nnlib.course.exercises.running import Function, Outcome, run
from nnlib.symbols import symbol

RELATIVE_TOLERANCE = 1e-6  # lets through a guard such as log(h + 1e-9)
ABSOLUTE_TOLERANCE = 1e-9


class Part(NamedTuple):
    letter: str
    layer: Any = None

    def __str__(self) -> str:
        return self.letter if self.layer is None else symbol(self.letter, self.layer)


Parts = dict[Part, Array]


def parts_of(exercise: Exercise, value: Any) -> Parts | None:
    """None if the value is not made of numbers, or is not a pair where a pair is asked for."""
    values = value if len(exercise.results) > 1 else [value]
    if not isinstance(values, tuple | list) or len(values) != len(exercise.results):
        return None
    try:
        return {
            part: _as_array(numbers, exercise.results[letter])
            for letter, each in zip(exercise.results, values, strict=True)
            for part, numbers in _split(letter, each)
        }
    except (TypeError, ValueError):
        return None


def _split(letter: str, value: Any) -> Iterator[tuple[Part, Any]]:
    if not isinstance(value, Mapping):
        yield Part(letter), value
        return
    for layer in value:
        if value[layer] is not None and (letter, layer) != ("z", 1):  # z⁽¹⁾ is never read
            yield Part(letter, layer), value[layer]


def _as_array(numbers: Any, kind: Kind) -> Array:
    array = np.asarray(numbers).astype(float, casting="same_kind")
    if array.size == 1 and kind is Kind.NUMBER:
        return array.reshape(())
    if array.shape[1:] == (1,) and kind is Kind.VECTOR:
        return array.ravel()
    return array


def close(found: Array, expected: Array) -> Array:
    with np.errstate(invalid="ignore"):
        gap = np.abs(found - expected)
    allowed = ABSOLUTE_TOLERANCE + RELATIVE_TOLERANCE * np.abs(expected)
    return (gap <= allowed) & np.isfinite(expected)


def same(found: Array | None, expected: Array) -> bool:
    if found is None or found.shape != expected.shape:
        return False
    return bool(close(found, expected).all())


def agree(found: Parts | None, expected: Parts | None) -> bool:
    if found is None or expected is None:
        return found is expected
    return found.keys() == expected.keys() and all(same(found[p], expected[p]) for p in expected)


@cache
def predicted(exercise: Exercise, case: Case, forms: tuple[Form, ...]) -> Parts | None:
    """What nnlib gives with these mistakes made, or None if it then raises an error."""
    arguments = (  # a generator and a J have a memory, and nnlib never writes into the rest
        value if isinstance(value, dict | np.ndarray) else deepcopy(value)
        for value in case.arguments.values()
    )
    try:
        with np.errstate(all="ignore"):
            return parts_of(exercise, rebuild(exercise.name, forms)(*arguments))
    except (ValueError, LookupError):
        return None


def expected(exercise: Exercise, case: Case) -> Parts:
    parts = predicted(exercise, case, ())
    assert parts is not None
    return parts


class Trial:
    """One function tried on an exercise. Each case is run once, when it is first asked for."""

    def __init__(self, exercise: Exercise, function: Function) -> None:
        self.exercise, self.function = exercise, function
        self._seen: dict[Case, tuple[Outcome, Parts | None]] = {}

    def function_for(self, case: Case) -> Function:
        return self.function

    def _run(self, case: Case) -> tuple[Outcome, Parts | None]:
        if case not in self._seen:
            outcome = run(self.function_for(case), case.arguments)
            self._seen[case] = outcome, parts_of(self.exercise, outcome.value)
        return self._seen[case]

    def outcome(self, case: Case) -> Outcome:
        return self._run(case)[0]

    def parts(self, case: Case) -> Parts | None:
        return self._run(case)[1]

    def is_right(self, case: Case) -> bool:
        return agree(self.parts(case), expected(self.exercise, case))

    def failures(self) -> list[Case]:
        return [case for case in self.exercise.cases if not self.is_right(case)]
