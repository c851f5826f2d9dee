"""a⁽¹⁾ without a copy of X, which would take nearly as long as both products that use it."""

import numpy as np

from nnlib.arrays import Array


class _StandIn:
    __array_ufunc__ = None  # numpy then leaves `matrix @ self` to __rmatmul__

    def __init__(self, X: Array) -> None:
        self.X = X


class Unbuilt(_StandIn):
    """Stands for X.T under a row of ones, in Θ⁽¹⁾a⁽¹⁾ and in δ⁽²⁾a⁽¹⁾ᵀ."""

    def __rmatmul__(self, Theta_1: Array) -> Array:
        z = Theta_1[:, 1:] @ self.X.T
        z += Theta_1[:, :1]
        return z

    @property
    def T(self) -> "_Transposed":
        return _Transposed(self.X)


class _Transposed(_StandIn):
    def __rmatmul__(self, delta_2: Array) -> Array:
        product = np.empty((len(delta_2), self.X.shape[1] + 1), delta_2.dtype)
        product[:, 0] = delta_2.sum(axis=1)
        np.matmul(delta_2, self.X, out=product[:, 1:])
        return product
