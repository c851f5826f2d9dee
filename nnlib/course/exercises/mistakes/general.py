"""Mistakes that any exercise can hold. Most are found by an experiment, and so have no form."""

from typing import Any

import numpy as np

from nnlib.arrays import Array
from nnlib.course.exercises.mistakes.model import Mistake, Step, swap
from nnlib.language import later


def _transposed(value: Any) -> Any:
    if isinstance(value, dict):
        return {l: _transposed(value[l]) for l in value}
    return value[::-1] if isinstance(value, tuple) else np.transpose(value)


def _from_zero(layers: dict[int, Any]) -> dict[int, Any]:
    return {l - 1: layers[l] for l in layers}


def _afterwards(name: str, change: Step) -> Any:
    return swap(only_in=name, **{name: lambda right, *arguments: change(right(*arguments))})


def _slope_by(product: Step) -> Step:
    def sigmoid_gradient(right: Step, z: Array) -> Array:
        a = 1 / (1 + np.exp(-z))
        return product(a, 1 - a)

    return sigmoid_gradient


_DICTS = ("weight_shapes", "backprop", "roll", "random_weights")
_MATRICES = ("sigmoid", "sigmoid_gradient", "hidden_error", "one_hot")

MISTAKES = (
    Mistake(
        "returns-nothing",
        (),
        later("Nothing is returned"),
        later("Your function runs to its end and gives back None. Printing is not returning."),
        later("Which value should the caller get, and which line hands it over?"),
    ),
    Mistake(
        "changes-its-input",
        (),
        later("An argument is overwritten"),
        later(
            "Your function writes into an array that belongs to its caller. In numpy, B = A and "
            "B = A[:, 1:] make no copy, so writing into B changes A. The next call then starts "
            "from damaged numbers."
        ),
        later("Which line writes into an array, and whose array is it?"),
        covers=("no-bias-unit",),
    ),
    Mistake(
        "reads-a-global",
        (),
        later("A notebook variable is used"),
        later(
            "Your function uses a variable from elsewhere in the notebook. That can look right on "
            "the notebook's own data, and goes wrong on any other."
        ),
        later("How can you get that value from the function's own arguments?"),
    ),
    Mistake(
        "calls-nnlib",
        (),
        later("nnlib does the step"),
        later(
            "Your function asks nnlib for the very step that this exercise is about. You are "
            "welcome to use nnlib for earlier steps."
        ),
        later("How would you write this step from its equation?"),
    ),
    Mistake(
        "transposed",
        (),
        later("Rows and columns are swapped"),
        later("The result is laid out the other way round: its rows should be its columns."),
        later("What does one row of the result stand for, and what does one column?"),
        (
            *(_afterwards(name, _transposed) for name in _DICTS + _MATRICES),
            _afterwards("forward", lambda za: (_transposed(za[0]), _transposed(za[1]))),
            _afterwards("forward", lambda za: (_transposed(za[0]), za[1])),
            _afterwards("forward", lambda za: (za[0], _transposed(za[1]))),
        ),
    ),
    Mistake(
        "wrong-product",
        (),
        later("The wrong kind of product"),
        later(
            "One product is of the wrong kind. In numpy, * multiplies cell by cell, as Octave's "
            ".* does. @ and np.dot are the matrix product, which also adds up."
        ),
        later("Which products in the equation add up over an index, and which do not?"),
        (swap(sigmoid_gradient=_slope_by(np.dot)), swap(sigmoid_gradient=_slope_by(np.matmul))),
    ),
    Mistake(
        "transpose-missing",
        (),
        later("A matrix is the wrong way round"),
        later(
            "Two arrays meet with their rows and columns mismatched. X and Y have a row for each "
            "example, while z, a and δ have a column for each."
        ),
        later("Write the shape under each array in the line. Which sizes have to agree?"),
    ),
    Mistake(
        "layers-from-zero",
        (),
        later("Layers are counted from 0"),
        later("The dict's keys are one too low. Layers count from 1, so that Theta[1] is Θ⁽¹⁾."),
        later("What is the first key that your function stores?"),
        (
            *(_afterwards(name, _from_zero) for name in _DICTS),
            _afterwards("forward", lambda za: tuple(map(_from_zero, za))),
        ),
    ),
    Mistake(
        "results-swapped",
        (),
        later("The two results are swapped"),
        later("Your function returns its two results in the opposite order."),
        later("Which of the two does the docstring put first?"),
        tuple(_afterwards(name, lambda pair: pair[::-1]) for name in ("forward", "cost_function")),
    ),
)
