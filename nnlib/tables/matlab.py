"""The .mat files of this course's exercises: a matrix X and, beside it, the labels y."""

import io
import math
from collections.abc import Callable
from typing import Any

import numpy as np
import pandas as pd

from nnlib.arrays import Array
from nnlib.language import later, tr
from nnlib.tables import limits
from nnlib.tables.grid import Grid, Options
from nnlib.tables.notes import Note, listed

_DIGIT_PIXELS = 400


def read_matlab(data: bytes, how: Options) -> Grid:
    from scipy.io import loadmat, whosmat
    from scipy.sparse import issparse

    shapes = {name: shape for name, shape, _ in _attempt(whosmat, data)}
    X_name, y_name = (next((n for n in names if n in shapes), None) for names in ("Xx", "yY"))
    if X_name is None or len(shapes[X_name]) != 2:
        raise ValueError(
            tr(
                "A .mat file needs a matrix X, with a row for each example, and labels y. This "
                "one holds: {names}.",
                names=listed(shapes),
            )
        )
    wanted = [name for name in (X_name, y_name) if name]
    for name in wanted:
        limits.require_shape(max(shapes[name]), math.prod(sorted(shapes[name])[:-1]))
    found = _attempt(loadmat, data, variable_names=wanted, spmatrix=False)
    X, *labels = (
        found[name].toarray() if issparse(found[name]) else found[name] for name in wanted
    )
    if X.dtype.kind not in "biuf":
        raise ValueError(
            tr("{name} must hold only real numbers, in rows of equal length.", name="X")
        )

    notes: list[Note] = []
    y = _labels(labels[0], X.shape) if labels else None
    if y is not None and len(y) != len(X):
        X = X.T
        notes.append(Note(later("X had a column for each example, so it was transposed.")))
    limits.require_shape(*X.shape)
    frame = pd.DataFrame(X.astype(float))
    if y is not None:
        if X.shape[1] == _DIGIT_PIXELS and set(y) == set(range(1, 11)):
            y = y % 10
            notes.append(Note(later("These look like the course's digits, so 10 is read as 0.")))
        frame[X.shape[1]] = y
    grid = Grid.of(frame, None, 1, how)
    grid.notes, grid.label = notes, None if y is None else X.shape[1]
    return grid


def _attempt(read: Callable[..., Any], data: bytes, **options: Any) -> Any:
    try:
        return read(io.BytesIO(data), **options)
    except Exception as error:  # SciPy raises a dozen kinds, according to where the damage is
        raise ValueError(
            tr(
                "This .mat file is damaged, or in Octave's text format or MATLAB's v7.3. Save it "
                "again with: save -v7 data.mat X y"
            )
        ) from error


def _labels(y: Array, X_shape: tuple[int, int]) -> Array:
    """One label for each example, from a vector, a cell array of text, or one-hot rows."""
    if y.ndim == 2 and min(y.shape) > 1 and y.dtype.kind in "biuf":
        rows = y if len(y) == X_shape[0] else y.T
        if np.isin(rows, (0, 1)).all() and (rows.sum(axis=1) == 1).all():
            y = rows.argmax(axis=1)
    if y.size not in X_shape or y.size != max(y.shape) or y.dtype.kind not in "biufUO":
        raise ValueError(
            tr(
                "y needs one label for each row of X. X has shape {X}, and y has shape {y}.",
                X=X_shape,
                y=y.shape,
            )
        )
    if y.dtype == object:
        return np.array(["".join(map(str, np.ravel(cell))) for cell in y.ravel()])
    return y.ravel().astype(str if y.dtype.kind == "U" else float)
