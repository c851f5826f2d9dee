"""a⁽¹⁾ without a copy of X."""

import numpy as np

from nnlib.arrays import Array


class _Ones:
    __array_ufunc__ = None  # numpy then leaves `matrix @ self` to __rmatmul__

    def __init__(self, X: Array) -> None:
        self.X = X


class _Unbuilt(_Ones):
    def __rmatmul__(self, Theta_1: Array) -> Array:
        z = Theta_1[:, 1:] @ self.X.T
        z += Theta_1[:, :1]
        return z

    @property
    def T(self) -> "_Transposed":
        return _Transposed(self.X)


class _Transposed(_Ones):
    def __rmatmul__(self, delta_2: Array) -> Array:
        product = np.empty((len(delta_2), self.X.shape[1] + 1), delta_2.dtype)
        product[:, 0] = delta_2.sum(axis=1)
        np.matmul(delta_2, self.X, out=product[:, 1:])
        return product


def input_layer(X: Array) -> Array:
    """Stands for X.T under a row of ones in the two products that use it: Θ⁽¹⁾a⁽¹⁾ and δ⁽²⁾a⁽¹⁾ᵀ.

    Building that matrix would copy X, which takes nearly as long as both products.
    """
    return _Unbuilt(X)  # type: ignore[return-value]
