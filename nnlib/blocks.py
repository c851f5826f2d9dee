"""J and D are averages over the examples, so a large X can be shared out in blocks.

A block's layers fit in the processor's cache. And numpy uses several cores only for matrix
products, whereas blocks side by side use them for the sigmoids too.
"""

from collections.abc import Callable
from functools import reduce
from typing import Any, TypeVar

import numpy as np

from nnlib import gradients
from nnlib.arrays import Array, Weights
from nnlib.threads import on_each_core, usable_cores

Result = TypeVar("Result", float, Weights, tuple[float, Weights], tuple[float, Array])

BLOCK_BYTES = 500_000  # of activations
FEWEST_ROWS = 1000  # in a block, or the products lose their efficiency


def in_blocks(
    average: Callable[[Weights, Array, Array, float], Result],
    Theta: Weights,
    X: Array,
    Y: Array,
    lam: float,
) -> Result:
    """`average(Theta, X, Y, lam)`, where that gives J, its gradient, or both."""
    m = len(X)
    cores, count = _plan(Theta, X) if m >= 2 * FEWEST_ROWS else (1, 1)
    if count == 1:
        return average(Theta, X, Y, lam)

    def share_of(block: int) -> Any:
        rows = slice(m * block // count, m * (block + 1) // count)
        share = len(X[rows]) / m
        with np.errstate(invalid="ignore", over="ignore"):  # the caller looks at the result
            return _times(share, average(Theta, X[rows], Y[rows], lam * share))

    def total_on(core: int) -> Any:
        return reduce(_plus, map(share_of, range(core, count, cores)))

    total: Result = reduce(_plus, on_each_core(total_on, cores))
    return total


def cost_and_gradient(Theta: Weights, X: Array, Y: Array, lam: float) -> tuple[float, Weights]:
    """The objective that training uses, unless it is given a learner's."""
    return in_blocks(gradients.cost_and_gradient, Theta, X, Y, lam)


def _plan(Theta: Weights, X: Array) -> tuple[int, int]:
    """How many cores to use, and how many blocks, which is the same number for each core."""
    cores, most = usable_cores(), len(X) // FEWEST_ROWS
    wanted = len(X) * sum(map(len, Theta.values())) * X.itemsize // BLOCK_BYTES
    if not wanted or most < cores:  # BLAS makes better use of the cores on the whole
        return 1, 1
    return cores, cores * max(min(wanted, most) // cores, 1)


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
