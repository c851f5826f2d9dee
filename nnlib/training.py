"""Two ways downhill: gradient descent, and L-BFGS."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import count, islice
from typing import Any

import numpy as np

from nnlib.arrays import Array, Objective, Weights
from nnlib.blocks import cost_and_gradient
from nnlib.language import tr
from nnlib.standard_axes import StandardAxes
from nnlib.threads import scipy_on_one_thread
from nnlib.warm_up import FEWEST_EXAMPLES, warm_up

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
    batches_first: bool = True,
) -> Training:
    """Up to `steps` iterations of SciPy's L-BFGS. It ends sooner once J stops falling.

    With 1,000 examples or more, the first few steps are passes over them in small batches, unless
    `batches_first` is off. `callback(Theta, J)` follows each step, and may raise StopIteration.
    """
    axes = StandardAxes(Theta, X)
    costs: list[float] = []
    if batches_first and len(X) >= FEWEST_EXAMPLES:
        passes = warm_up(Theta, X, Y, lam, objective, axes)
        for Theta, J in islice(passes, steps + 1):
            costs.append(_finite(J))
            try:
                if callback and len(costs) > 1:
                    callback(Theta, J)
            except StopIteration:
                return Training(Theta, costs)
        steps -= len(costs) - 1
    if steps == 0:
        return Training(Theta, costs or [objective(Theta, X, Y, lam)[0]])
    rest = _l_bfgs(Theta, X, Y, lam, steps, objective, callback, axes)
    return Training(rest.Theta, costs[:-1] + rest.costs)


def _l_bfgs(
    Theta: Weights,
    X: Array,
    Y: Array,
    lam: float,
    steps: int,
    objective: Objective,
    callback: Callable[[Weights, float], object] | None,
    axes: StandardAxes,
) -> Training:
    from scipy.optimize import minimize  # several times as slow to import as numpy

    costs: list[float] = []

    def cost_and_slope(move: Array) -> tuple[float, Array]:
        with np.errstate(over="ignore", invalid="ignore"):
            J, D = objective(axes.weights(Theta, move), X, Y, lam)
            slope = axes.gradient(D)
            _finite(J + slope.sum())
        if not costs:
            costs.append(J)
        return J, slope

    def record(intermediate_result: Any) -> None:  # SciPy looks for this name
        costs.append(float(intermediate_result.fun))
        if callback:
            callback(axes.weights(Theta, intermediate_result.x), costs[-1])

    options = {"maxiter": steps, "maxfun": 25 * steps, "gtol": 1e-7}
    with scipy_on_one_thread():
        end = minimize(
            cost_and_slope, axes.origin, (), "L-BFGS-B", jac=True, callback=record, options=options
        )
    return Training(axes.weights(Theta, end.x), costs)


def _finite(value: float) -> float:
    if not math.isfinite(value):
        raise Diverged(
            tr("Training diverged: J or D is not finite. Check the cost, and the scale of X.")
        )
    return value
