"""The weights: their shapes, their random start, and the one long vector that holds them all."""

from collections.abc import Sequence

import numpy as np

from nnlib.arrays import Array, Seed, Weights


def weight_shapes(sizes: Sequence[int]) -> dict[int, tuple[int, int]]:
    """Θ⁽ˡ⁾ has a row for each unit it feeds, and a column for each unit it reads plus the bias."""
    L = len(sizes)
    return {l: (sizes[l], sizes[l - 1] + 1) for l in range(1, L)}  # layer l has sizes[l - 1] units


def layer_sizes(Theta: Weights) -> list[int]:
    """The units in each layer, bias not counted: the reverse of `weight_shapes`."""
    return [Theta[1].shape[1] - 1] + [len(Theta[l]) for l in sorted(Theta)]


def default_epsilon(units_in: int, units_out: int) -> float:
    """ε_init = 4·√6 / √(units in + units out). The 4 makes up for g′ being at most ¼."""
    return 4 * (6 / (units_in + units_out)) ** 0.5


def random_weights(sizes: Sequence[int], epsilon: float | None = None, rng: Seed = None) -> Weights:
    """Each weight is drawn on its own, uniformly from [−ε_init, ε_init]."""
    rng = np.random.default_rng(rng)
    Theta = {}
    for l, shape in weight_shapes(sizes).items():
        limit = default_epsilon(sizes[l - 1], sizes[l]) if epsilon is None else epsilon
        Theta[l] = rng.uniform(-limit, limit, shape)
    return Theta


def unroll(Theta: Weights) -> Array:
    """θ = [Θ⁽¹⁾(:); Θ⁽²⁾(:); …]: layer 1 first, each matrix column by column."""
    return np.concatenate([Theta[l].ravel(order="F") for l in sorted(Theta)])


def roll(theta: Array, sizes: Sequence[int]) -> Weights:
    """Cut θ back into the matrices that `unroll` read it from."""
    Theta, start = {}, 0
    for l, (rows, columns) in weight_shapes(sizes).items():
        end = start + rows * columns
        Theta[l] = theta[start:end].reshape((rows, columns), order="F").copy(order="F")
        start = end
    return Theta
