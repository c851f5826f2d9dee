"""Forward propagation. Inside, examples are columns, so one example and m share each equation."""

import numpy as np

from nnlib.arrays import Array, Layers, Weights
from nnlib.unbuilt import Unbuilt


def sigmoid(z: Array) -> Array:
    """g(z) = 1 / (1 + e⁻ᶻ)"""
    with np.errstate(over="ignore"):  # far below 0, e⁻ᶻ is infinite and g is 0, as it should be
        return 1 / (1 + np.exp(-z))


def sigmoid_gradient(z: Array) -> Array:
    """g′(z) = a(1 − a), where a = g(z)."""
    a = sigmoid(z)
    return a * (1 - a)


def neuron(theta: Array, x: Array) -> float:
    """a = g(θ₀ + θ₁x₁ + … + θₙxₙ), for one example."""
    z = theta[0] + theta[1:] @ x
    return float(sigmoid(z))


def add_bias_unit(units: Array) -> Array:
    """Put a₀ = 1 on top of each example's column."""
    ones = np.ones((1, units.shape[1]), units.dtype)
    return np.concatenate([ones, units])


def input_layer(X: Array) -> Array:
    """a⁽¹⁾, for use in matrix products. A large X gets a stand-in, which spares copying it."""
    return add_bias_unit(X.T) if X.size < 5000 else Unbuilt(X)  # type: ignore[return-value]


def propagate(Theta: Weights, a_1: Array) -> tuple[Layers, Layers]:
    """z⁽ˡ⁺¹⁾ = Θ⁽ˡ⁾a⁽ˡ⁾ and a⁽ˡ⁺¹⁾ = g(z⁽ˡ⁺¹⁾), from a⁽¹⁾ to a⁽ᴸ⁾."""
    L = len(Theta) + 1
    z, a = {}, {1: a_1}
    for l in range(1, L):
        z[l + 1] = Theta[l] @ a[l]
        a[l + 1] = sigmoid(z[l + 1])
        if l + 1 < L:  # the output layer feeds nothing, so it has no bias unit
            a[l + 1] = add_bias_unit(a[l + 1])
    return z, a


def forward(Theta: Weights, X: Array) -> tuple[Layers, Layers]:
    """Every layer's z and a, starting from a⁽¹⁾, which is X.T under a row of ones."""
    return propagate(Theta, add_bias_unit(X.T))


def hypothesis(Theta: Weights, X: Array) -> Array:
    """h = a⁽ᴸ⁾, with a row for each example."""
    _, a = propagate(Theta, input_layer(X))
    return a[max(a)].T


def predict(Theta: Weights, X: Array) -> Array:
    """The class with the largest output. With one output, 1 where h ≥ ½ and 0 elsewhere."""
    z, _ = propagate(Theta, input_layer(X))  # forward(Theta, X), without copying X
    z_L = z[max(z)]  # g keeps the order, and z still tells apart outputs that round to 0 or 1
    if len(z_L) == 1:
        return (z_L[0] >= 0).astype(int)
    return z_L.argmax(axis=0)


def one_hot(y: Array, K: int) -> Array:
    """A row for each example, with a 1 in its class's column. With K = 1, y as a column."""
    if K == 1:
        return y[:, None].astype(float)
    return (y[:, None] == np.arange(K)).astype(float)
