"""A gradient beside the numerical one, on a network small enough to show every cell."""

from dataclasses import dataclass
from functools import cache

import numpy as np

import nnlib as nn
from nnlib import gradients, weights
from nnlib.arrays import Array, Gradient
from nnlib.course.exercises import with_mistake
from nnlib.numerical import RELATIVE_TOLERANCE, relative_difference
from nnlib.validation import as_gradient

SIZES = [3, 4, 3, 2]  # unequal, with two hidden layers, so that few bugs can hide
LAMBDAS = [0, 0.1, 0.3, 1, 3]
THETA = nn.random_weights(SIZES, epsilon=2, rng=443)  # no cell of its gradient is near 0
X = np.random.default_rng(443).uniform(-1, 2, (5, SIZES[0]))
Y = nn.one_hot([0, 1, 1, 1, 1], SIZES[-1])

NO_BUG = "none"
CASES = (  # the checker's ids, for mistakes whose maps can be told apart by eye
    "slope-missing",
    "lambda-not-over-m",
    "output-error-sign",
    "bias-penalised",
    "not-averaged",
    "wrong-bias-row",
    NO_BUG,
    "first-row-spared",
    "slope-on-output",
)


@dataclass(frozen=True)
class Comparison:
    """Both gradients, unrolled."""

    lam: float
    approx: Array
    D: Array

    @property
    def difference(self) -> float:
        with np.errstate(all="ignore"):  # a learner's D may hold infinities
            return relative_difference(self.approx, self.D)

    @property
    def passed(self) -> bool:
        return self.difference < RELATIVE_TOLERANCE

    @property
    def wrong(self) -> Array:
        """A check that fails marks at least one cell."""
        allowed = RELATIVE_TOLERANCE * np.linalg.norm(self.approx) / len(self.D) ** 0.5
        return ~(abs(self.D - self.approx) < allowed)

    @property
    def ratio(self) -> Array:
        return self.D / self.approx


@cache
def measured(lam: float) -> Array:
    def J(theta: Array) -> float:
        return gradients.cost(weights.roll(theta, SIZES), X, Y, lam)

    return nn.numerical_gradient(J, nn.unroll(THETA))


def compare(gradient: Gradient, lam: float) -> Comparison:
    D = gradient({l: THETA[l].copy() for l in THETA}, X.copy(), Y.copy(), float(lam))
    return Comparison(lam, measured(lam), weights.unroll(as_gradient(D, THETA)))


@cache
def planted(bug: str, lam: float) -> Comparison:
    return compare(nn.backprop if bug == NO_BUG else with_mistake("backprop", bug), lam)
