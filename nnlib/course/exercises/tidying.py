"""A right answer may return lists, columns or booleans. Code that builds on it needs arrays."""

from functools import wraps
from typing import Any

from nnlib.arrays import Array
from nnlib.course.exercises.catalogue import Exercise, Kind
from nnlib.course.exercises.comparing import Parts, parts_of
from nnlib.course.exercises.randomness import taking_a_seed_or_generator
from nnlib.course.exercises.running import Function


def tidied(exercise: Exercise, function: Function) -> Function:
    """A passing answer, with its results in the types that nnlib's function gives."""
    answer = function
    if exercise.random:
        answer = taking_a_seed_or_generator(function, exercise.cases[0])

    @wraps(function)
    def tidy(*arguments: Any, **keywords: Any) -> Any:
        value = answer(*arguments, **keywords)
        parts = parts_of(exercise, value)
        if parts is None or Kind.SHAPES in exercise.results.values():
            return value
        results = tuple(_joined(parts, *result) for result in exercise.results.items())
        return results if len(results) > 1 else results[0]

    return tidy


def _joined(parts: Parts, letter: str, kind: Kind) -> dict[int, Array] | Array | float:
    layers = {part.layer: array for part, array in parts.items() if part.letter == letter}
    if None not in layers:
        return layers
    if kind is Kind.LABELS:
        return layers[None].astype(int)
    return layers[None] if layers[None].ndim else float(layers[None])
