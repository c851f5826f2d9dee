"""Shapes and values, checked with messages in the course's symbols."""

import math
from collections.abc import Mapping, Sequence
from numbers import Integral, Real
from typing import Any

import numpy as np

from nnlib.arrays import Array, Weights
from nnlib.language import tr
from nnlib.symbols import symbol
from nnlib.weights import weight_shapes

_FLOATS = (np.dtype(np.float64), np.dtype(np.float32))
_NUMBER, _MAPPING = (float, int, Real), (dict, Mapping)  # the usual types test quickest


def as_numbers(value: Any, name: str) -> Array:
    """A float array. float32 stays float32, and other real numbers become float64."""
    if type(value) is np.ndarray and value.dtype in _FLOATS:
        return value
    try:
        array = np.asarray(value)
        if array.dtype.kind in "biufO" and value is not None:
            return array if array.dtype in _FLOATS else array.astype(float)
    except (TypeError, ValueError):
        pass
    raise ValueError(
        tr("{name} must hold only real numbers, in rows of equal length.", name=name)
    ) from None


def require_finite(array: Array, name: str) -> None:
    finite = np.isfinite(array)
    if not finite.all():
        place = tuple(int(i) for i in np.argwhere(~finite)[0])
        raise ValueError(
            tr(
                "{name} holds {value} at index {place}. Replace it with a number, or leave it out.",
                name=name,
                value="NaN" if np.isnan(array[place]) else array[place],
                place=list(place),
            )
        )


def as_vector(value: Any, name: str) -> Array:
    vector = as_numbers(value, name)
    if vector.ndim != 1:
        raise ValueError(
            tr(
                "{name} must be a flat list of numbers, and has shape {shape}. Use .ravel().",
                name=name,
                shape=vector.shape,
            )
        )
    require_finite(vector, name)
    return vector


def as_matrix(value: Any, name: str) -> Array:
    matrix = as_numbers(value, name)
    if matrix.ndim != 2 or not matrix.size:
        raise ValueError(
            tr(
                "{name} must be a matrix with at least one row and one column, and has shape "
                "{shape}. A single row is written [[1, 2]].",
                name=name,
                shape=matrix.shape,
            )
        )
    return matrix


def as_count(value: Any, name: str, least: int = 1) -> int:
    if not isinstance(value, Integral) or int(value) < least:
        raise ValueError(
            tr(
                "{name} must be a whole number, {least} or more, and is {value!r}.",
                name=name,
                least=least,
                value=value,
            )
        )
    return int(value)


def as_non_negative(value: Any, name: str) -> float:
    if not isinstance(value, _NUMBER) or not 0 <= float(value) < math.inf:
        raise ValueError(
            tr("{name} must be a number, 0 or more, and is {value!r}.", name=name, value=value)
        )
    return float(value)


def as_positive(value: Any, name: str) -> float:
    if not isinstance(value, Real) or not 0 < float(value) < math.inf:
        raise ValueError(
            tr("{name} must be a number above 0, and is {value!r}.", name=name, value=value)
        )
    return float(value)


def as_sizes(sizes: Any) -> list[int]:
    if not isinstance(sizes, Sequence | np.ndarray) or len(sizes) < 2:
        raise ValueError(
            tr(
                "sizes must list the units of two layers or more, such as [2, 3, 1], "
                "and is {sizes!r}.",
                sizes=sizes,
            )
        )
    return [as_count(size, f"sizes[{i}]") for i, size in enumerate(sizes)]


def as_matrices(matrices: Any, letter: str) -> Weights:
    """A dict of matrices keyed 1, 2, …, in that order."""
    try:
        if isinstance(matrices, _MAPPING) and matrices:
            return {l: _as_layer(matrices[l], letter, l) for l in range(1, len(matrices) + 1)}
    except KeyError:
        pass
    found = list(matrices) if isinstance(matrices, Mapping) else type(matrices).__name__
    raise ValueError(
        tr(
            "{letter} must be a dict of matrices keyed by layer number 1, 2, …, and is {found}.",
            letter=letter,
            found=found,
        )
    )


def _as_layer(matrix: Any, letter: str, l: int) -> Array:
    if type(matrix) is np.ndarray and matrix.ndim == 2 and matrix.size and matrix.dtype in _FLOATS:
        return matrix  # the usual case, without the time it takes to spell the name
    return as_matrix(matrix, symbol(letter, l))


def as_weights(Theta: Any) -> Weights:
    Theta = as_matrices(Theta, "Θ")
    for l in range(2, len(Theta) + 1):
        units = len(Theta[l - 1])
        if Theta[l].shape[1] != units + 1:
            raise ValueError(
                tr(
                    "{Theta} needs {needed} columns and has {found}: one for each of the {units} "
                    "units of layer {l}, and column 0 for the bias.",
                    Theta=symbol("Θ", l),
                    needed=units + 1,
                    found=Theta[l].shape[1],
                    units=units,
                    l=l,
                )
            )
    return Theta


def as_gradient(D: Any, Theta: Weights) -> Weights:
    """What a learner's function returned as D, if it has the shapes of Θ."""
    D = as_matrices(D, "D")
    found, needed = ({l: each[l].shape for l in each} for each in (D, Theta))
    if found != needed:
        raise ValueError(
            tr("D needs the shapes of Θ, {needed}, and has {found}.", needed=needed, found=found)
        )
    return D


def as_unrolled(theta: Any, sizes: list[int]) -> Array:
    theta = as_vector(theta, "θ")
    needed = sum(rows * columns for rows, columns in weight_shapes(sizes).values())
    if len(theta) != needed:
        raise ValueError(
            tr(
                "Sizes {sizes} need {needed} numbers in θ, biases included, and it has {found}.",
                sizes=sizes,
                needed=needed,
                found=len(theta),
            )
        )
    return theta


def as_inputs(X: Any, n: int) -> Array:
    X = as_matrix(X, "X")
    if X.shape[1] != n:
        raise ValueError(
            tr(
                "Θ⁽¹⁾ needs {needed} columns and has {found}: one for each of the {features} "
                "columns of X, and column 0 for the bias. X has a row for each example, and no "
                "column of ones.",
                needed=X.shape[1] + 1,
                found=n + 1,
                features=X.shape[1],
            )
        )
    return X


def as_targets(Y: Any, m: int, K: int) -> Array:
    Y = as_numbers(Y, "Y")
    if Y.ndim == 1 and K == 1:
        Y = Y[:, None]
    if Y.shape != (m, K):
        raise ValueError(
            tr(
                "Y needs shape ({m}, {K}), a row for each example and a column for each output, "
                "and has {shape}. To make it from class numbers, use one_hot(y, {K}).",
                m=m,
                K=K,
                shape=Y.shape,
            )
        )
    low, high = Y.item(Y.argmin()), Y.item(Y.argmax())  # on a small Y, quicker than min and max
    if not (low >= 0 and high <= 1):
        require_finite(Y, "Y")
        raise ValueError(
            tr(
                "Y must lie between 0 and 1, and runs from {low:g} to {high:g}. "
                "To make it from class numbers, use one_hot(y, K).",
                low=low,
                high=high,
            )
        )
    return Y


def as_labels(y: Any, K: int) -> Array:
    y = as_vector(y, "y")
    last = max(K - 1, 1)
    wrong = (y < 0) | (y > last) | (y != np.round(y))
    if wrong.any():
        raise ValueError(
            tr(
                "With K = {K}, labels are whole numbers from 0 to {last}, and y[{i}] is {label:g}. "
                "Classes count from 0: if yours count from 1, pass y - 1.",
                K=K,
                last=last,
                i=wrong.argmax(),
                label=y[wrong.argmax()],
            )
        )
    return y.astype(int)


def require_layer_fits(Theta_l: Array, delta_next: Array, a_l: Array) -> None:
    """The three arguments of `hidden_error`, for one example or for a column each."""
    rows, columns = Theta_l.shape
    examples = a_l.shape[1:]
    if a_l.ndim > 2 or a_l.shape[:1] != (columns,) or delta_next.shape != (rows, *examples):
        raise ValueError(
            tr(
                "With Θ⁽ˡ⁾ of shape {shape}, δ⁽ˡ⁺¹⁾ needs {rows} rows, and a⁽ˡ⁾ needs {columns} "
                "with its row of ones. Both have a column for each example. Their shapes are "
                "{delta} and {a}.",
                shape=Theta_l.shape,
                rows=rows,
                columns=columns,
                delta=delta_next.shape,
                a=a_l.shape,
            )
        )
