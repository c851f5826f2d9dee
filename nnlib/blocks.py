"""J and D are averages over the examples, so a large X can be shared out in blocks.

A block's layers fit in the processor's cache. And numpy uses several cores only for matrix
products, whereas blocks side by side use them for the sigmoids too.
"""

from collections.abc import Callable
from functools import reduce
from typing import Any, TypeVar

import numpy as np

from nnlib.arrays import Array, Weights
from nnlib.threads import map_on_all_cores

Result = TypeVar("Result", float, Weights, tuple[float, Weights])

BLOCK_BYTES = 500_000  # of activations
FEWEST_ROWS = 1000  # in a block, or the products lose their efficiency


def in_blocks(
    average: Callable[[Weights, Array, Array, float], Result],
    Theta: Weights,
    X: Array,
    Y: Array,
    lam: float,
) -> Result:
    """`average(Theta, X, Y, lam)`, where that is `cost`, `backprop` or `cost_and_gradient`."""
    m = len(X)
    count = min(m * sum(map(len, Theta.values())) * X.itemsize // BLOCK_BYTES, m // FEWEST_ROWS)
    count -= count % 2  # cores come in pairs
    if not count:
        return average(Theta, X, Y, lam)
    blocks = list(zip(np.array_split(X, count), np.array_split(Y, count), strict=True))

    def share_of(block: tuple[Array, Array]) -> Any:
        share = len(block[0]) / m
        with np.errstate(invalid="ignore", over="ignore"):  # the caller looks at the result
            return _times(share, average(Theta, *block, lam * share))

    total: Result = reduce(_plus, map_on_all_cores(share_of, blocks))
    return total


def _times(share: float, result: Any) -> Any:
    if isinstance(result, tuple):
        return tuple(_times(share, part) for part in result)
    if isinstance(result, dict):
        return {l: _times(share, result[l]) for l in result}
    result *= share
    return result


def _plus(total: Any, result: Any) -> Any:
    if isinstance(total, tuple):
        return tuple(map(_plus, total, result))
    if isinstance(total, dict):
        return {l: _plus(total[l], result[l]) for l in total}
    total += result
    return total
