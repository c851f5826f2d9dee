"""A change of variables under which L-BFGS needs about half as many steps."""

import numpy as np

from nnlib.arrays import Array, Weights
from nnlib.weights import layer_sizes, roll, unroll

ROWS_SAMPLED = 256  # enough for a mean and a spread
SIGMOID_MEAN, SIGMOID_SPREAD = 1 / 2, 1 / 3  # roughly, over units that are on, off and between


class StandardAxes:
    """Measures a move away from Θ as if every layer's inputs had mean 0 and spread 1.

    J and its minima are untouched. Only the optimiser's view changes: its valleys are rounder.
    """

    def __init__(self, Theta: Weights, X: Array) -> None:
        self.start, self.sizes, self.dtype = Theta, layer_sizes(Theta), X.dtype
        self.origin = np.zeros(sum(matrix.size for matrix in Theta.values()))
        self.mean: Weights = {}
        self.scale: Weights = {}
        for l in Theta:
            mean, spread = _describe(X) if l == 1 else (SIGMOID_MEAN, SIGMOID_SPREAD)
            depth = len(Theta) + 1 - l  # δ fades on its way back, so earlier layers move further
            self.mean[l] = np.full(self.sizes[l - 1], mean, X.dtype)
            self.scale[l] = np.full(self.sizes[l - 1] + 1, depth, X.dtype)
            self.scale[l][1:] /= spread

    def weights(self, move: Array) -> Weights:
        """Θ after the optimiser's `move`."""
        Theta = roll(move.astype(self.dtype, copy=False), self.sizes)
        for l, matrix in Theta.items():
            matrix *= self.scale[l]
            matrix[:, 0] -= matrix[:, 1:] @ self.mean[l]
            matrix += self.start[l]
        return Theta

    def gradient(self, D: Weights) -> Array:
        """∂J/∂move from D = ∂J/∂Θ: the chain rule through `weights`."""
        slope = {l: D[l].copy(order="F") for l in D}
        for l, matrix in slope.items():
            matrix[:, 1:] -= matrix[:, :1] * self.mean[l]
            matrix *= self.scale[l]
        return unroll(slope).astype(float, copy=False)


def _describe(X: Array) -> tuple[Array, Array]:
    """Each feature's mean and spread. A nearly constant one borrows the typical spread."""
    rows = X[np.linspace(0, len(X) - 1, min(len(X), ROWS_SAMPLED), dtype=int)].astype(float)
    variance = rows.var(axis=0)
    varying = np.sort(variance[variance > 1e-12])
    typical = varying[len(varying) // 2] if len(varying) else 1.0
    return rows.mean(axis=0), np.sqrt((variance + typical) / 2)
