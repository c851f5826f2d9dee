"""Two ways downhill: gradient descent, and L-BFGS."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import count
from typing import Any

import numpy as np

from nnlib.arrays import Array, Objective, Weights
from nnlib.gradients import cost_and_gradient
from nnlib.language import tr
from nnlib.weights import layer_sizes, roll, unroll

RUNAWAY = 1000  # a cost this many times the starting one is not coming back


class Diverged(ValueError):
    """Training has run away from the minimum."""


def gradient_descent(
    Theta: Weights,
    X: Array,
    Y: Array,
    lam: float = 0.0,
    alpha: float = 1.0,
    objective: Objective = cost_and_gradient,
) -> Iterator[tuple[Weights, float]]:
    """Θ := Θ − αD, without end. Yields (Θ, J) for the start and then after each step."""
    for step in count():
        with np.errstate(over="ignore", invalid="ignore"):  # Diverged says it better
            J, D = objective(Theta, X, Y, lam)
            stepped = {l: Theta[l] - alpha * D[l] for l in Theta}
        if step == 0:
            limit = RUNAWAY * max(J, 1)
        if not (math.isfinite(J) and limit >= J):
            raise Diverged(
                tr(
                    "Gradient descent diverged: J is {J:.3g} at step {step}. Try a learning rate "
                    "below α = {alpha:g}. If that does not help, check the gradient.",
                    J=J,
                    step=step,
                    alpha=alpha,
                )
            )
        yield Theta, J
        Theta = stepped


@dataclass(frozen=True)
class Training:
    """The trained weights, and J at the start and after each step."""

    Theta: Weights = field(repr=False)
    costs: list[float] = field(repr=False)


def train(
    Theta: Weights,
    X: Array,
    Y: Array,
    lam: float = 0.0,
    steps: int = 100,
    objective: Objective = cost_and_gradient,
    callback: Callable[[Weights, float], object] | None = None,
) -> Training:
    from scipy.optimize import minimize

    sizes = layer_sizes(Theta)
    costs = [objective(Theta, X, Y, lam)[0]]

    def evaluate(theta: Array) -> tuple[float, Array]:
        J, D = objective(roll(theta.astype(X.dtype), sizes), X, Y, lam)
        return J, unroll(D).astype(float)

    def record(intermediate_result: Any) -> None:
        costs.append(float(intermediate_result.fun))

    result = minimize(evaluate, unroll(Theta), jac=True, method="L-BFGS-B", callback=record, options={"maxiter": steps})
    return Training(roll(result.x.astype(X.dtype), sizes), costs)
