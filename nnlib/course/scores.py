"""How well a network does on a data set."""

from typing import NamedTuple

import nnlib as nn
from nnlib.arrays import Array, Weights
from nnlib.datasets import Dataset


def count_right(Theta: Weights, X: Array, y: Array) -> int:
    """How many of the examples have their class predicted rightly."""
    return int((nn.predict(Theta, X) == y).sum())


def accuracy(Theta: Weights, data: Dataset) -> float:
    return count_right(Theta, data.X, data.y) / len(data)


class Scored(NamedTuple):
    """A network, with its accuracy on each of two sets."""

    Theta: Weights
    training: float
    validation: float


def scored(Theta: Weights, training: Dataset, validation: Dataset) -> Scored:
    return Scored(Theta, accuracy(Theta, training), accuracy(Theta, validation))
