"""How well a network does on a data set."""

import nnlib as nn
from nnlib.arrays import Weights
from nnlib.datasets import Dataset


def accuracy(Theta: Weights, data: Dataset) -> float:
    """The share of the examples whose class is predicted rightly."""
    return float((nn.predict(Theta, data.X) == data.y).mean())
