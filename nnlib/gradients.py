"""The cost J, and backpropagation, which finds D = ∂J/∂Θ."""

from collections.abc import Sequence

import numpy as np

from nnlib.arrays import Array, Layers, Weights
from nnlib.network import input_layer, propagate
from nnlib.weights import roll, unroll


def misfit(z_L: Array, Y: Array) -> float:
    """−(1/m) Σ Σ [y log h + (1 − y) log(1 − h)], from z so that log(0) never comes up.

    Each term equals log(1 + eᶻ) − yz.
    """
    # The same as np.logaddexp(0, z_L), which is slower on a large array.
    log_term = np.maximum(z_L, 0) + np.log1p(np.exp(-abs(z_L)))
    return float((log_term - Y.T * z_L).sum()) / len(Y)


def penalty(Theta: Weights, lam: float, m: int) -> float:
    """(λ/2m) Σ Θ², over every layer, leaving out the biases in column 0."""
    return lam / (2 * m) * sum(float((Theta[l][:, 1:] ** 2).sum()) for l in Theta)


def cost(Theta: Weights, X: Array, Y: Array, lam: float = 0.0) -> float:
    """J is the misfit of the outputs plus the penalty on the weights."""
    z, _ = propagate(Theta, input_layer(X))  # forward(Theta, X), without copying X
    return misfit(z[max(z)], Y) + penalty(Theta, lam, len(X))


def hidden_error(Theta_l: Array, delta_next: Array, a_l: Array) -> Array:
    """δ⁽ˡ⁾ = (Θ⁽ˡ⁾ without column 0)ᵀ δ⁽ˡ⁺¹⁾ ⊙ g′(z⁽ˡ⁾), where g′(z) = a(1 − a)."""
    units = a_l[1:]  # nothing feeds the bias unit, so it has no error
    return (Theta_l[:, 1:].T @ delta_next) * units * (1 - units)


def errors(Theta: Weights, a: Layers, Y: Array) -> Layers:
    """δ⁽ᴸ⁾ = a⁽ᴸ⁾ − y, then each hidden layer's δ from the next one's, back to layer 2."""
    L = len(a)
    delta = {L: a[L] - Y.T}
    for l in range(L - 1, 1, -1):
        delta[l] = hidden_error(Theta[l], delta[l + 1], a[l])
    return delta


def derivatives(Theta: Weights, a: Layers, Y: Array, lam: float) -> Weights:
    """Δ⁽ˡ⁾ = δ⁽ˡ⁺¹⁾(a⁽ˡ⁾)ᵀ. D = Δ/m + (λ/m)Θ, and D = Δ/m in column 0."""
    m = len(Y)
    delta = errors(Theta, a, Y)
    D = {}
    for l in Theta:
        Delta = delta[l + 1] @ a[l].T  # the product adds up the m examples
        pull = lam * Theta[l]
        pull[:, 0] = 0  # the biases are not penalised
        D[l] = (Delta + pull) / m
    return D


def backprop(Theta: Weights, X: Array, Y: Array, lam: float = 0.0) -> Weights:
    """D = ∂J/∂Θ: one pass forward for the activations, one pass back for the errors."""
    _, a = propagate(Theta, input_layer(X))  # forward(Theta, X), without copying X
    return derivatives(Theta, a, Y, lam)


def cost_and_gradient(
    Theta: Weights, X: Array, Y: Array, lam: float = 0.0
) -> tuple[float, Weights]:
    """J and D, sharing one forward pass."""
    z, a = propagate(Theta, input_layer(X))
    return misfit(z[max(z)], Y) + penalty(Theta, lam, len(X)), derivatives(Theta, a, Y, lam)


def cost_function(
    theta: Array, sizes: Sequence[int], X: Array, Y: Array, lam: float = 0.0
) -> tuple[float, Array]:
    """J and its gradient as an optimiser wants them: one vector in, one vector out."""
    J, D = cost_and_gradient(roll(theta, sizes), X, Y, lam)
    return J, unroll(D)
