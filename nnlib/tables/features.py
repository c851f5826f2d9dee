"""From columns to the X that the network sees: gaps filled, numbers scaled, categories one-hot."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd
from numpy.typing import DTypeLike

from nnlib.arrays import Array
from nnlib.tables import spelling
from nnlib.tables.columns import Column


@dataclass(frozen=True)
class Scaled:
    """x = (value − mean) / scale, with `fill` in place of a missing value."""

    name: str
    fill: float
    mean: float
    scale: float

    @property
    def feature_names(self) -> list[str]:
        return [self.name]

    def encode(self, column: Column, rows: Array | slice) -> Array:
        values = column.values[rows]
        return ((np.where(np.isnan(values), self.fill, values) - self.mean) / self.scale)[:, None]


@dataclass(frozen=True)
class OneHot:
    """A feature for each category. A gap, or a category not seen in training, is 0 in them all."""

    name: str
    categories: list[str]

    @property
    def feature_names(self) -> list[str]:
        return [f"{self.name} = {category}" for category in self.categories]

    def positions(self, categories: list[str]) -> Array:
        """Where each of these stands among the known categories, or −1."""
        known = {spelling.key(category): i for i, category in enumerate(self.categories)}
        return np.array([known.get(spelling.key(category), -1) for category in categories], int)

    def encode(self, column: Column, rows: Array | slice) -> Array:
        codes = np.append(self.positions(column.categories), -1)[column.values[rows]]
        return codes[:, None] == np.arange(len(self.categories))


Encoder = Scaled | OneHot


def learn(column: Column, rows: Array) -> Encoder:
    """How to encode the column, from these rows alone."""
    values = column.values[rows]
    if column.kind == "category":
        return OneHot(column.name, [column.categories[i] for i in np.unique(values) if i >= 0])
    numbers = pd.Series(values)
    fill = float(numbers.median()) if numbers.count() else 0.0
    numbers = numbers.fillna(fill)
    scale = float(numbers.std(ddof=0)) if numbers.min() < numbers.max() else 0.0
    return Scaled(column.name, fill, float(numbers.mean()), scale or 1.0)


def feature_names(encoders: Sequence[Encoder]) -> list[str]:
    return [name for encoder in encoders for name in encoder.feature_names]


def encode(
    encoders: Sequence[Encoder],
    columns: Sequence[Column],
    rows: Array | slice = slice(None),
    dtype: DTypeLike = float,
) -> Array:
    shape = len(columns[0].values[rows]), len(feature_names(encoders))
    X, start = np.empty(shape, dtype, order="F"), 0
    for encoder, column in zip(encoders, columns, strict=True):
        block = encoder.encode(column, rows)
        # A wild value has saturated every unit long before this, and must not overflow float32.
        X[:, start : start + block.shape[1]] = np.clip(block, -1e15, 1e15)
        start += block.shape[1]
    return X
