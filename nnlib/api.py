"""The door: each public function checks its arguments once, then calls the plain mathematics."""

import math
from collections.abc import Callable, Iterator
from functools import wraps
from typing import Any, TypeVar

import numpy as np
from numpy.typing import ArrayLike

from nnlib import blocks, gradients, network, numerical, training, weights
from nnlib import validation as valid
from nnlib.arrays import Array, Gradient, Layers, Objective, Seed, Weights
from nnlib.language import tr
from nnlib.symbols import symbol

Function = TypeVar("Function", bound=Callable[..., Any])

# NaN in the arguments is reported by name, so numpy's own warning would only be noise.
_quietly = np.errstate(invalid="ignore", over="ignore")


def _door_to(mathematics: Callable[..., Any]) -> Callable[[Function], Function]:
    """Let `help` and `??` show the equations in place of the checks."""
    return wraps(mathematics, assigned=["__doc__"])  # type: ignore[return-value]


def _require_finite(Theta: Weights, X: Array | None = None) -> None:
    for l in Theta:
        valid.require_finite(Theta[l], symbol("Θ", l))
    if X is not None:
        valid.require_finite(X, "X")


def _network(Theta: Any, X: Any) -> tuple[Weights, Array]:
    """Θ and X, fitting each other and in one precision."""
    Theta = valid.as_weights(Theta)
    X = valid.as_inputs(X, Theta[1].shape[1] - 1)
    if {matrix.dtype for matrix in Theta.values()} != {X.dtype}:
        return {l: Theta[l].astype(float, copy=False) for l in Theta}, X.astype(float, copy=False)
    return Theta, X


def _finite_network(Theta: Any, X: Any) -> tuple[Weights, Array]:
    Theta, X = _network(Theta, X)
    _require_finite(Theta, X)
    return Theta, X


def _problem(Theta: Any, X: Any, Y: Any, lam: Any) -> tuple[Weights, Array, Array, float]:
    Theta, X = _network(Theta, X)
    Y = valid.as_targets(Y, len(X), len(Theta[len(Theta)])).astype(X.dtype, copy=False)
    return Theta, X, Y, valid.as_non_negative(lam, "λ")


def _finite_problem(Theta: Any, X: Any, Y: Any, lam: Any) -> tuple[Weights, Array, Array, float]:
    problem = _problem(Theta, X, Y, lam)
    _require_finite(*problem[:2])
    return problem


def _training_problem(Theta: Any, X: Any, Y: Any, lam: Any) -> tuple[Weights, Array, Array, float]:
    """Training computes in the precision of X, on its own copy of Θ."""
    X = valid.as_numbers(X, "X")
    Theta = {l: matrix.astype(X.dtype) for l, matrix in valid.as_weights(Theta).items()}
    return _finite_problem(Theta, X, Y, lam)


def _explain_if_not_finite(J: float, D_1: Array, Theta: Weights, X: Array) -> None:
    """A NaN or an infinity that spoils anything reaches D⁽¹⁾, which is far smaller than X."""
    if not math.isfinite(J + D_1.sum()):  # not a dot product, which would wake BLAS's threads
        _require_finite(Theta, X)
        raise ValueError(tr("Θ or X holds numbers too large to compute with. Scale them down."))


@_door_to(network.sigmoid)
def sigmoid(z: ArrayLike) -> Array:
    return network.sigmoid(valid.as_numbers(z, "z"))


@_door_to(network.sigmoid_gradient)
def sigmoid_gradient(z: ArrayLike) -> Array:
    return network.sigmoid_gradient(valid.as_numbers(z, "z"))


@_door_to(network.neuron)
def neuron(theta: ArrayLike, x: ArrayLike) -> float:
    theta, x = valid.as_vector(theta, "θ"), valid.as_vector(x, "x")
    if len(theta) != len(x) + 1:
        raise ValueError(
            tr(
                "θ needs {needed} numbers and has {found}: the bias, then one for each input.",
                needed=len(x) + 1,
                found=len(theta),
            )
        )
    return network.neuron(theta, x)


@_door_to(weights.weight_shapes)
def weight_shapes(sizes: ArrayLike) -> dict[int, tuple[int, int]]:
    return weights.weight_shapes(valid.as_sizes(sizes))


@_door_to(weights.layer_sizes)
def layer_sizes(Theta: Weights) -> list[int]:
    return weights.layer_sizes(valid.as_weights(Theta))


@_door_to(weights.random_weights)
def random_weights(sizes: ArrayLike, epsilon: float | None = None, rng: Seed = None) -> Weights:
    if epsilon is not None:
        epsilon = valid.as_non_negative(epsilon, "ε_init")
    return weights.random_weights(valid.as_sizes(sizes), epsilon, rng)


@_door_to(weights.unroll)
def unroll(Theta: Weights) -> Array:
    return weights.unroll(valid.as_matrices(Theta, "Θ"))


@_door_to(weights.roll)
def roll(theta: ArrayLike, sizes: ArrayLike) -> Weights:
    layers = valid.as_sizes(sizes)
    return weights.roll(valid.as_unrolled(theta, layers), layers)


@_door_to(network.forward)
def forward(Theta: Weights, X: ArrayLike) -> tuple[Layers, Layers]:
    return network.forward(*_finite_network(Theta, X))


@_door_to(network.hypothesis)
def hypothesis(Theta: Weights, X: ArrayLike) -> Array:
    return network.hypothesis(*_finite_network(Theta, X))


@_door_to(network.predict)
def predict(Theta: Weights, X: ArrayLike) -> Array:
    return network.predict(*_finite_network(Theta, X))


@_door_to(network.one_hot)
def one_hot(y: ArrayLike, K: int) -> Array:
    K = valid.as_count(K, "K")
    return network.one_hot(valid.as_labels(y, K), K)


@_door_to(gradients.penalty)
def penalty(Theta: Weights, lam: float, m: int) -> float:
    Theta = valid.as_weights(Theta)
    _require_finite(Theta)
    return gradients.penalty(Theta, valid.as_non_negative(lam, "λ"), valid.as_count(m, "m"))


@_door_to(gradients.hidden_error)
def hidden_error(Theta_l: ArrayLike, delta_next: ArrayLike, a_l: ArrayLike) -> Array:
    named = {"Θ⁽ˡ⁾": valid.as_matrix(Theta_l, "Θ⁽ˡ⁾"), "δ⁽ˡ⁺¹⁾": delta_next, "a⁽ˡ⁾": a_l}
    arrays = {name: valid.as_numbers(value, name) for name, value in named.items()}
    valid.require_layer_fits(*arrays.values())
    for name, array in arrays.items():
        valid.require_finite(array, name)
    return gradients.hidden_error(*arrays.values())


@_door_to(gradients.cost)
def cost(Theta: Weights, X: ArrayLike, Y: ArrayLike, lam: float = 0.0) -> float:
    return blocks.in_blocks(gradients.cost, *_finite_problem(Theta, X, Y, lam))


@_door_to(gradients.backprop)
@_quietly
def backprop(Theta: Weights, X: ArrayLike, Y: ArrayLike, lam: float = 0.0) -> Weights:
    problem = _problem(Theta, X, Y, lam)
    D = blocks.in_blocks(gradients.backprop, *problem)
    _explain_if_not_finite(0, D[1], *problem[:2])
    return D


@_door_to(gradients.cost_and_gradient)
@_quietly
def cost_and_gradient(
    Theta: Weights, X: ArrayLike, Y: ArrayLike, lam: float = 0.0
) -> tuple[float, Weights]:
    problem = _problem(Theta, X, Y, lam)
    J, D = blocks.cost_and_gradient(*problem)
    _explain_if_not_finite(J, D[1], *problem[:2])
    return J, D


@_door_to(gradients.cost_function)
@_quietly
def cost_function(
    theta: ArrayLike, sizes: ArrayLike, X: ArrayLike, Y: ArrayLike, lam: float = 0.0
) -> tuple[float, Array]:
    layers = valid.as_sizes(sizes)
    problem = _problem(roll(theta, layers), X, Y, lam)
    theta = weights.unroll(problem[0])
    J, gradient = blocks.in_blocks(
        lambda _, *rows: gradients.cost_function(theta, layers, *rows), *problem
    )
    _explain_if_not_finite(J, gradient, *problem[:2])
    return J, gradient


@_door_to(numerical.numerical_gradient)
def numerical_gradient(
    J: Callable[[Array], float], theta: ArrayLike, epsilon: float = 1e-4
) -> Array:
    theta = valid.as_vector(theta, "θ")
    return numerical.numerical_gradient(J, theta, valid.as_positive(epsilon, "ε"))


@_door_to(numerical.gradient_check)
def gradient_check(
    Theta: Weights,
    X: ArrayLike,
    Y: ArrayLike,
    lam: float = 0.0,
    epsilon: float = 1e-4,
    gradient: Gradient = gradients.backprop,
    sample: int | None = None,
    rng: Seed = None,
) -> numerical.GradientCheck:
    epsilon = valid.as_positive(epsilon, "ε")
    sample = None if sample is None else valid.as_count(sample, "sample")
    problem = _finite_problem(Theta, X, Y, lam)
    return numerical.gradient_check(*problem, epsilon, gradient, sample, rng)


def _checked(objective: Objective) -> Objective:
    """A learner's objective, held to its shapes and kept from writing into the run's arrays."""
    if objective in (cost_and_gradient, gradients.cost_and_gradient):
        return blocks.cost_and_gradient

    def checked(Theta: Weights, X: Array, Y: Array, lam: float) -> tuple[float, Weights]:
        result = objective({l: Theta[l].copy() for l in Theta}, X.copy(), Y.copy(), lam)
        if not isinstance(result, tuple | list) or len(result) != 2 or np.ndim(result[0]):
            raise ValueError(tr("objective(Theta, X, Y, lam) must return J and D, in that order."))
        return float(result[0]), valid.as_gradient(result[1], Theta)

    return checked


@_door_to(training.gradient_descent)
def gradient_descent(
    Theta: Weights,
    X: ArrayLike,
    Y: ArrayLike,
    lam: float = 0.0,
    alpha: float = 1.0,
    objective: Objective = gradients.cost_and_gradient,
) -> Iterator[tuple[Weights, float]]:
    problem, alpha = _training_problem(Theta, X, Y, lam), valid.as_positive(alpha, "α")
    return training.gradient_descent(*problem, alpha, _checked(objective))


@_door_to(training.train)
def train(
    Theta: Weights,
    X: ArrayLike,
    Y: ArrayLike,
    lam: float = 0.0,
    steps: int = 100,
    objective: Objective = gradients.cost_and_gradient,
    callback: Callable[[Weights, float], object] | None = None,
    batches_first: bool = True,
) -> training.Training:
    problem, steps = _training_problem(Theta, X, Y, lam), valid.as_count(steps, "steps", least=0)
    return training.train(*problem, steps, _checked(objective), callback, batches_first)
