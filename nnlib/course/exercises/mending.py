"""Name a mistake that ends in a shape error, by mending it as it happens.

The function is given arrays that watch their own arithmetic. When numpy refuses two shapes, one
kind of mend is tried. If the function then gives the right numbers, that was the mistake.
"""

import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from types import BuiltinFunctionType, CodeType, FunctionType, ModuleType
from typing import Any

import numpy as np

import nnlib
from nnlib.arrays import Array
from nnlib.course.exercises.cases import Case
from nnlib.course.exercises.comparing import Trial
from nnlib.course.exercises.learner_code import is_nnlibs, rebound, surroundings
from nnlib.course.exercises.matching import Explanation, explain, smallest
from nnlib.course.exercises.running import Function

Place = tuple[CodeType, int]  # one operation in the learner's code
Retries = Iterator[tuple[Function, Array, Array]]
Mend = Callable[[Function, Array, Array], Retries]

_MATRIX_PRODUCTS = (np.matmul, np.dot)
_PRODUCTS = (*_MATRIX_PRODUCTS, np.multiply)
MOST_PLACES = 12


def _other_product(operation: Function, A: Array, B: Array) -> Retries:
    if operation in _MATRIX_PRODUCTS:
        yield np.multiply, A, B
        yield np.multiply, A.T, B
    elif operation is np.multiply:
        yield np.matmul, A, B
    if operation in _PRODUCTS and A.ndim == B.ndim == 1:
        yield np.outer, A, B


def _add_bias_unit(operation: Function, A: Array, B: Array) -> Retries:
    if operation in _MATRIX_PRODUCTS or (operation is np.multiply and A.ndim == B.ndim == 1):
        yield operation, A, np.insert(B, 0, 1, axis=0)
        yield operation, np.insert(A, 0, 1, axis=-1), B


def _drop_bias_row(operation: Function, A: Array, B: Array) -> Retries:
    yield operation, A[1:], B
    yield operation, A, B[1:]
    if operation in _PRODUCTS:  # where examples are kept as rows, it is a column
        yield operation, A[..., 1:], B
        yield operation, A, B[..., 1:]


def _transpose_second(operation: Function, A: Array, B: Array) -> Retries:
    yield operation, A, B.T
    yield operation, A.T, B


def _transpose_first(operation: Function, A: Array, B: Array) -> Retries:
    yield from reversed(list(_transpose_second(operation, A, B)))


_MENDS: tuple[tuple[str, Mend, tuple[str, ...] | None], ...] = (
    ("wrong-product", _other_product, None),
    ("transpose-missing", _transpose_second, None),
    ("transpose-missing", _transpose_first, None),
    ("no-bias-unit", _add_bias_unit, ("neuron", "forward", "cost", "backprop", "predict")),
    ("bias-row-kept", _drop_bias_row, ("hidden_error", "backprop")),
)


class Mended:
    """The function, with `mend` applied wherever shapes clash, and always at `place`."""

    def __init__(self, function: Function, mend: Mend, place: Place | None = None) -> None:
        self.mend, self.place = mend, place
        self.products: dict[Place, None] = {}  # where two arrays were multiplied, in order
        self.array_type = type("ndarray", (_Watched,), {"mended": self})
        # np.asarray and nnlib's functions give back plain arrays, so watch what they return too.
        used = surroundings(function)
        libraries = {
            name: _WatchedLibrary(value, self)
            if isinstance(value, ModuleType)
            else self.wrap(value)
            for name, value in used.items()
            if value is np or value is nnlib or is_nnlibs(value)
        }
        self.function = rebound(function, used, libraries) if libraries else function

    def __call__(self, *arguments: Any) -> Any:
        return self.function(*map(self.watched, arguments))

    def watched(self, value: Any) -> Any:
        if isinstance(value, dict):
            return {key: self.watched(value[key]) for key in value}
        if type(value) is tuple:
            return tuple(map(self.watched, value))
        return value.view(self.array_type) if isinstance(value, np.ndarray) else value

    def wrap(self, value: Any) -> Any:
        if not isinstance(value, FunctionType | BuiltinFunctionType):
            return value
        return lambda *arguments, **options: self.watched(value(*arguments, **options))

    def apply(self, operation: Function, A: Array, B: Array) -> Any:
        place = _place()
        if operation in _PRODUCTS:
            self.products[place] = None
        retries = self.mend(operation, A, B)
        if place != self.place:
            with suppress(ValueError):
                return operation(A, B)
        for other, first, second in retries:
            with suppress(ValueError):
                return other(first, second)
        return operation(A, B)


class _WatchedLibrary:
    def __init__(self, module: ModuleType, mended: Mended) -> None:
        self._module, self._mended = module, mended

    def __getattr__(self, name: str) -> Any:
        return self._mended.wrap(getattr(self._module, name))


def _place() -> Place:
    frame = sys._getframe()
    while frame.f_globals is globals() and frame.f_back:
        frame = frame.f_back
    return frame.f_code, frame.f_lasti


def _plain(value: Any) -> Any:
    return value.view(np.ndarray) if isinstance(value, _Watched) else value


def _are_two_arrays(values: list[Any]) -> bool:
    return len(values) == 2 and all(isinstance(each, np.ndarray) and each.ndim for each in values)


class _Watched(np.ndarray):
    mended: Mended

    def __array_ufunc__(self, ufunc: Any, method: str, *inputs: Any, **options: Any) -> Any:
        values, out = list(map(_plain, inputs)), options.pop("out", None)
        if method == "__call__" and not options and _are_two_arrays(values):
            result = self.mended.apply(ufunc, *values)
        else:
            result = getattr(ufunc, method)(*values, **options)
        if out is not None and np.shape(result) == out[0].shape:
            out[0][...] = result
            return out[0]
        return self.mended.watched(result)

    def __array_function__(self, function: Any, types: Any, inputs: Any, options: Any) -> Any:
        if function is np.dot and _are_two_arrays(values := list(map(_plain, inputs))):
            return self.mended.watched(self.mended.apply(np.dot, *values))
        return self.mended.watched(super().__array_function__(function, types, inputs, options))

    def dot(self, other: Any) -> Any:  # type: ignore[override]
        return np.dot(self, other)


def explain_by_mending(trial: Trial) -> set[Explanation]:
    exercise, function = trial.exercise, trial.function
    wrong = [case for case in exercise.telling_cases if not trial.is_right(case)]
    wrong.sort(key=lambda case: case.facts.get("L") != 3)  # an answer may fit no other depth
    clashes = [case for case in wrong if isinstance(trial.outcome(case).error, ValueError)]
    found: set[Explanation] = set()
    for id, mend, names in _MENDS if clashes else ():
        mended = Trial(exercise, Mended(function, mend))
        if (names is None or exercise.name in names) and mended.parts(clashes[0]) is not None:
            found |= {explanation | {id} for explanation in explain(mended)}
    return smallest(found) or _explain_by_a_silent_product(trial, wrong[0])


def _explain_by_a_silent_product(trial: Trial, case: Case) -> set[Explanation]:
    """Between vectors the wrong product raises no error, so try each product the other way."""
    survey = Mended(trial.function, _other_product)
    Trial(trial.exercise, survey).outcome(case)
    found: set[Explanation] = set()
    for place in list(survey.products)[:MOST_PLACES]:
        mended = Trial(trial.exercise, Mended(trial.function, _other_product, place))
        if mended.parts(case) is not None:
            found |= {explanation | {"wrong-product"} for explanation in explain(mended)}
    return smallest(found)
