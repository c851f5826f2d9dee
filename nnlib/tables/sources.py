"""From whatever the user hands over to a grid of cells."""

from typing import Any, TypeAlias

import numpy as np
import pandas as pd

from nnlib.language import tr
from nnlib.tables import limits, spelling
from nnlib.tables.delimited import read_delimited
from nnlib.tables.files import File, read_bytes
from nnlib.tables.grid import Grid, Options
from nnlib.tables.matlab import read_matlab
from nnlib.tables.workbook import read_workbook

Source: TypeAlias = File | pd.DataFrame | np.ndarray | list[Any] | dict[Any, Any]

_WORKBOOK = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_MATLAB = (b"MATLAB 5", b"MATLAB 7", b"# Created by Octave")


def read_grid(source: Source, how: Options) -> Grid:
    if isinstance(source, pd.DataFrame | pd.Series | np.ndarray | list | tuple | dict):
        grid = _from_frame(_as_frame(source), how)
    else:
        data = read_bytes(source, limits.FILE_BYTES)
        if data.startswith(_WORKBOOK):
            grid = read_workbook(data, how)
        elif data.startswith(_MATLAB):
            grid = read_matlab(data, how)
        else:
            grid = read_delimited(data, how)
    if not len(grid.rows) or not grid.columns:
        raise ValueError(tr("The table has no rows of data."))
    return grid


def _as_frame(source: Any) -> pd.DataFrame:
    """A Series, a flat list, or a dict of single values is one row."""
    if isinstance(source, pd.DataFrame):
        return source
    if isinstance(source, pd.Series):
        return pd.DataFrame([source.tolist()], columns=source.index)
    values = source.values() if isinstance(source, dict) else source
    return pd.DataFrame([source] if all(map(pd.api.types.is_scalar, values)) else source)


def _from_frame(frame: pd.DataFrame, how: Options) -> Grid:
    limits.require_shape(*frame.shape)
    header = None
    if list(frame.columns) != list(range(frame.shape[1])):
        parts = (name if isinstance(name, tuple) else (name,) for name in frame.columns)
        header = [spelling.tidy(" ".join(map(spelling.tidy, name))) for name in parts]
    frame = frame.infer_objects().copy()
    for i in np.flatnonzero(frame.dtypes == "object"):  # lists and the like cannot be counted
        column = frame.iloc[:, i]
        frame.isetitem(i, column.where(column.map(pd.api.types.is_scalar), column.map(str)))
    return Grid.of(frame, header, 1, how)
