"""Where a unit sits in its layer's a, and where an entry of θ sits in the matrices."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

import nnlib as nn
from nnlib.arrays import Weights


def activation_row(l: int, unit: int, L: int) -> int:
    """The row of a⁽ˡ⁾ that holds `unit`. The output layer, L, has no bias unit on top."""
    return unit - 1 if l == L else unit


@dataclass(frozen=True)
class Entry:
    """theta[index] is Theta[l][row, column]."""

    index: int
    l: int
    row: int
    column: int


def rolled_indices(sizes: Sequence[int]) -> Weights:
    """A network's matrices, with each cell holding its index in θ."""
    count = sum(rows * columns for rows, columns in nn.weight_shapes(sizes).values())
    return {l: matrix.astype(int) for l, matrix in nn.roll(np.arange(count), sizes).items()}


def locate(index: int, sizes: Sequence[int]) -> Entry:
    indices = rolled_indices(sizes)
    l = next(l for l in indices if index in indices[l])
    row, column = np.argwhere(indices[l] == index)[0]
    return Entry(index, l, int(row), int(column))
