"""A change of variables under which L-BFGS needs about half as many steps."""

import numpy as np

from nnlib.arrays import Array, Weights
from nnlib.weights import layer_sizes, roll, unroll

ROWS_SAMPLED = 256  # enough for a mean and a spread
SIGMOID_MEAN, SIGMOID_SPREAD = 1 / 2, 1 / 3  # roughly, over units that are on, off and between
FLAT = 0.1  # a unit whose squared slope is below this share of its layer's mean moves less far


class StandardAxes:
    """Measures a move of the weights as if every layer's inputs had mean 0 and spread 1.

    J and its minima are untouched. Only the optimiser's view changes: its valleys are rounder.
    """

    def __init__(self, Theta: Weights, X: Array) -> None:
        self.sizes, self.dtype = layer_sizes(Theta), X.dtype
        self.origin = np.zeros(sum(matrix.size for matrix in Theta.values()))
        self.mean: Weights = {}
        self.scale: Weights = {}
        for l in Theta:
            mean, spread = _describe(X) if l == 1 else (SIGMOID_MEAN, SIGMOID_SPREAD)
            depth = len(Theta) + 1 - l  # δ fades on its way back, so earlier layers move further
            self.mean[l] = np.zeros(self.sizes[l - 1] + 1, X.dtype)  # the bias unit stays 1
            self.mean[l][1:] = mean
            self.scale[l] = np.full(self.sizes[l - 1] + 1, depth, X.dtype)
            self.scale[l][1:] /= spread

    def weights(self, start: Weights, move: Array) -> Weights:
        """Θ after the optimiser's `move` from `start`."""
        moves = roll(move.astype(self.dtype, copy=False), self.sizes)
        return {l: start[l] + self._change(l, moves[l]) for l in moves}

    def gradient(self, D: Weights) -> Array:
        """∂J/∂move from D = ∂J/∂Θ: the chain rule through `weights`."""
        return unroll({l: self._slope(l, D[l]) for l in D}).astype(float, copy=False)

    def step(self, l: int, D_l: Array, stride: float) -> Array:
        """A change in Θ⁽ˡ⁾ that moves each unit's weights downhill by about `stride`."""
        move = self._slope(l, D_l)
        squares = np.vecdot(move, move)  # of each unit's slope
        squares += FLAT * float(squares.sum()) / len(squares) + 1e-30
        move *= (-stride / float(self.scale[l][0]) / np.sqrt(squares))[:, None]
        return self._change(l, move)

    def _change(self, l: int, move: Array) -> Array:
        """The change in Θ⁽ˡ⁾ that a move stands for. It overwrites `move`."""
        move *= self.scale[l]
        move[:, 0] -= move @ self.mean[l]
        return move

    def _slope(self, l: int, D_l: Array) -> Array:
        slope = np.dot(D_l[:, :1], -self.mean[l][None])
        slope += D_l
        slope *= self.scale[l]
        return slope


def _describe(X: Array) -> tuple[Array, Array]:
    """Each feature's mean and spread. A nearly constant one borrows the typical spread."""
    rows = X[np.linspace(0, len(X) - 1, min(len(X), ROWS_SAMPLED), dtype=int)].astype(float)
    variance = rows.var(axis=0)
    varying = np.sort(variance[variance > 1e-12])
    typical = varying[len(varying) // 2] if len(varying) else 1.0
    return rows.mean(axis=0), np.sqrt((variance + typical) / 2)
