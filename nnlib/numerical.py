"""The gradient measured by nudging, and the check of backpropagation against it."""

from collections.abc import Callable
from dataclasses import dataclass, field

import numpy as np

from nnlib.arrays import Array, Gradient, Seed, Weights
from nnlib.gradients import backprop, cost
from nnlib.validation import as_gradient
from nnlib.weights import layer_sizes, roll, unroll

RELATIVE_TOLERANCE = 1e-7
ABSOLUTE_TOLERANCE = 1e-9  # where the gradient is 0, the relative difference is noise over noise


def numerical_gradient(J: Callable[[Array], float], theta: Array, epsilon: float = 1e-4) -> Array:
    """∂J/∂θᵢ ≈ (J(θ + εeᵢ) − J(θ − εeᵢ)) / 2ε, one parameter at a time."""
    approx = np.zeros(len(theta))
    for i in range(len(theta)):
        nudge = np.zeros(len(theta))
        nudge[i] = epsilon
        approx[i] = (J(theta + nudge) - J(theta - nudge)) / (2 * epsilon)
    return approx


def relative_difference(approx: Array, D: Array) -> float:
    """‖approx − D‖ / (‖approx‖ + ‖D‖), and 0 where both are 0."""
    size = np.linalg.norm(approx) + np.linalg.norm(D)
    return float(np.linalg.norm(approx - D) / size) if size else 0.0


def _agree(approx: Array, D: Array, theta: Array) -> bool:
    noise = ABSOLUTE_TOLERANCE * max(1, float(np.abs(theta).max()) / 10)  # huge weights round more
    close_to_zero = np.linalg.norm(approx - D) < noise
    return bool(close_to_zero or relative_difference(approx, D) < RELATIVE_TOLERANCE)


@dataclass(frozen=True)
class GradientCheck:
    """Both gradients, at the checked `indices` of the unrolled θ, and how well they agree."""

    passed: bool
    difference: float
    numerical: Array = field(repr=False)
    analytic: Array = field(repr=False)
    indices: Array = field(repr=False)

    def __bool__(self) -> bool:
        return self.passed


def gradient_check(
    Theta: Weights,
    X: Array,
    Y: Array,
    lam: float = 0.0,
    epsilon: float = 1e-4,
    gradient: Gradient = backprop,
    sample: int | None = None,
    rng: Seed = None,
) -> GradientCheck:
    """Compare `gradient` with the numerical one, on every parameter or on `sample` of them."""
    sizes = layer_sizes(Theta)
    theta, X, Y = unroll(Theta).astype(float), X.astype(float), Y.astype(float)
    indices = _choose(Theta, sample, rng)

    def J(checked: Array) -> float:
        moved = theta.copy()
        moved[indices] = checked
        return cost(roll(moved, sizes), X, Y, lam)

    D = gradient(roll(theta, sizes), X.copy(), Y.copy(), lam)  # copies: it may write into them
    analytic = unroll(as_gradient(D, Theta))[indices]
    approx = numerical_gradient(J, theta[indices], epsilon)
    passed = _agree(approx, analytic, theta)
    if not passed:
        # Where J bends sharply the secant itself is off, by a multiple of ε². Cancel that term.
        finer = numerical_gradient(J, theta[indices], epsilon / 10)
        passed = _agree((100 * finer - approx) / 99, analytic, theta)
    return GradientCheck(passed, relative_difference(approx, analytic), approx, analytic, indices)


def _choose(Theta: Weights, sample: int | None, rng: Seed) -> Array:
    """Indices into θ, taken in turn from each layer's biases and its other weights.

    A plain draw would nearly always miss the few biases, where many mistakes show.
    """
    places = np.arange(sum(matrix.size for matrix in Theta.values()))
    if sample is None:
        return places
    rng = np.random.default_rng(rng)
    turn = np.zeros(len(places))
    for matrix in roll(places, layer_sizes(Theta)).values():
        for group in (matrix[:, 0], matrix[:, 1:].ravel()):
            turn[group] = rng.permutation(len(group)) + rng.random()
    return np.sort(np.argsort(turn)[:sample])
