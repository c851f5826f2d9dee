"""Names for the kinds of array that the mathematics passes around."""

from collections.abc import Callable
from typing import Any, TypeAlias

import numpy as np

Array: TypeAlias = np.ndarray[Any, np.dtype[Any]]
Weights: TypeAlias = dict[int, Array]  # Theta[1] is Θ⁽¹⁾
Layers: TypeAlias = dict[int, Array]  # a[2] is a⁽²⁾, with a column for each example
Seed: TypeAlias = "int | np.random.Generator | None"
Gradient: TypeAlias = Callable[[Weights, Array, Array, float], Weights]  # like backprop
Objective: TypeAlias = Callable[[Weights, Array, Array, float], tuple[float, Weights]]
