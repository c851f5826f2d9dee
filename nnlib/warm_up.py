"""A quick start for training on many examples: small steps, each from a batch of them."""

import math
from collections.abc import Callable, Iterator
from functools import partial
from itertools import count

import numpy as np

from nnlib.arrays import Array, Gradient, Objective, Weights
from nnlib.blocks import cost_and_gradient, in_blocks
from nnlib.gradients import backprop, cost
from nnlib.standard_axes import StandardAxes
from nnlib.threads import numpy_on_one_thread

FEWEST_EXAMPLES = 1000  # below this, a step on all of them is cheap enough
SMALLEST_BATCH = 80  # a large set has √m examples in each
STRIDE = 0.5  # how far a unit's weights move at the start of the first pass
USUAL_BATCHES = 100  # more steps than this in a pass can each be shorter, and so less noisy
USUAL_INPUTS = 400  # fewer must make sharper edges to tell examples apart, so Θ⁽¹⁾ moves further
WORTH_ANOTHER = 0.93  # the share of J that a pass may leave


def warm_up(
    Theta: Weights, X: Array, Y: Array, lam: float, objective: Objective, axes: StandardAxes
) -> Iterator[tuple[Weights, float]]:
    """Yields (Θ, J) for the start, then after each pass over the examples while J falls fast.

    Far from a minimum, a few dozen examples point downhill nearly as well as all of them.
    """
    measure, slope = _halves(objective)
    rng = np.random.default_rng(0)
    per_pass = min(len(X) // SMALLEST_BATCH, math.isqrt(len(X)))
    strides = dict.fromkeys(Theta, STRIDE * min(USUAL_BATCHES / per_pass, 1) ** (1 / 3))
    strides[1] *= (USUAL_INPUTS / Theta[1].shape[1]) ** (1 / 3)
    J = measure(Theta, X, Y, lam)
    yield Theta, J
    for passes in count(1):
        moved = {l: Theta[l].copy() for l in Theta}
        drift = {l: np.zeros_like(moved[l]) for l in Theta}
        batches = np.array_split(rng.permutation(len(X)), per_pass)
        with numpy_on_one_thread(), np.errstate(over="ignore", invalid="ignore"):
            for done, rows in enumerate(batches):
                D = slope(moved, X[rows], Y[rows], lam * len(rows) / len(X))
                fade = (1 - done / len(batches)) / passes
                for l in moved:
                    drift[l] += axes.step(l, D[l], fade * strides[l])
                    drift[l] *= 0.5  # the mean of this step and the last, so that zigzags cancel
                    moved[l] += drift[l]
        before, J = J, measure(moved, X, Y, lam)
        if not J < before:
            return
        Theta = moved
        yield Theta, J
        if J > WORTH_ANOTHER * before:
            return


def _halves(objective: Objective) -> tuple[Callable[..., float], Gradient]:
    """Functions for J alone and for D alone."""
    if objective is cost_and_gradient:
        return partial(in_blocks, cost), backprop
    return lambda *problem: objective(*problem)[0], lambda *problem: objective(*problem)[1]
