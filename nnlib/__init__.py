"""Neural networks in Andrew Ng's notation: small enough to read beside the equations."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from nnlib.api import (
    backprop,
    cost,
    cost_and_gradient,
    cost_function,
    forward,
    gradient_check,
    gradient_descent,
    hidden_error,
    hypothesis,
    layer_sizes,
    neuron,
    numerical_gradient,
    one_hot,
    penalty,
    predict,
    random_weights,
    roll,
    sigmoid,
    sigmoid_gradient,
    train,
    unroll,
    weight_shapes,
)
from nnlib.training import Diverged

if TYPE_CHECKING:
    from nnlib import datasets
    from nnlib.tables import fit, load, read_table

__all__ = [
    "Diverged",
    "backprop",
    "cost",
    "cost_and_gradient",
    "cost_function",
    "datasets",
    "fit",
    "forward",
    "gradient_check",
    "gradient_descent",
    "hidden_error",
    "hypothesis",
    "layer_sizes",
    "load",
    "neuron",
    "numerical_gradient",
    "one_hot",
    "penalty",
    "predict",
    "random_weights",
    "read_table",
    "roll",
    "sigmoid",
    "sigmoid_gradient",
    "train",
    "unroll",
    "weight_shapes",
]


def __getattr__(name: str) -> Any:
    """Load the data sets, and the tables with their pandas, only when they are asked for."""
    if name == "datasets":
        return import_module("nnlib.datasets")
    if name in ("fit", "load", "read_table"):
        return getattr(import_module("nnlib.tables"), name)
    raise AttributeError(f"module 'nnlib' has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
