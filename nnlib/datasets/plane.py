"""Points in the plane, roughly within [−1, 1]², with a class each.

`noise` is the standard deviation of the jitter. It is drawn last, so with one seed more noise
moves the same points further. Classes take turns, so their sizes differ by one at most.
"""

from collections.abc import Callable

import numpy as np

from nnlib.arrays import Array, Seed
from nnlib.datasets.dataset import Dataset
from nnlib.language import later, tr


def circles(m: int = 200, noise: float = 0.07, rng: Seed = 0, *, classes: int = 2) -> Dataset:
    """Rings, one inside another. Class 0 is the outermost."""
    y, t = _places(m, classes)
    radius = 0.9 * (1 - y / (classes - 1 / 3))
    return _jittered(_polar(radius, 2 * np.pi * t), y, noise, rng)


def moons(m: int = 200, noise: float = 0.08, rng: Seed = 0) -> Dataset:
    """Two half circles, each reaching into the other."""
    y, t = _places(m, 2)
    upper = (_polar(1, np.pi * t) - [0.5, 0.25]) * [0.63, 0.85]
    return _jittered(upper * (1 - 2 * y)[:, None], y, noise, rng)


def xor(m: int = 200, noise: float = 0.05, rng: Seed = 0) -> Dataset:
    """Four squares. Class 1 is where x₁ and x₂ have different signs."""
    y, _ = _places(m, 2)
    rng = np.random.default_rng(rng)
    signs = np.array([[1, 1], [1, -1], [-1, -1], [-1, 1]])[np.arange(m) % 4]
    return _jittered(signs * rng.uniform(0.1, 0.95, (m, 2)), y, noise, rng)


def spirals(m: int = 200, noise: float = 0.04, rng: Seed = 0, *, classes: int = 2) -> Dataset:
    """An arm for each class. More arms wind less, so the gap between them stays the same."""
    y, t = _places(m, classes)
    t = t**0.7  # the outer turns are longer, and need more of the points
    return _jittered(_polar(0.08 + 0.9 * t, 2 * np.pi * (2.2 * t + y) / classes), y, noise, rng)


def blobs(m: int = 200, noise: float = 0.17, rng: Seed = 0, *, classes: int = 4) -> Dataset:
    """A cloud for each class, round a circle. Straight lines can sort these."""
    y, _ = _places(m, classes)
    return _jittered(_polar(0.7, 2 * np.pi * y / classes + np.pi / 4), y, noise, rng)


PLANE_SETS: dict[str, Callable[..., Dataset]] = {
    later("circles"): circles,
    later("moons"): moons,
    later("xor"): xor,
    later("spirals"): spirals,
    later("blobs"): blobs,
}


def _places(m: int, classes: int) -> tuple[Array, Array]:
    """Each example's class, and its place from 0 to 1 along that class's curve."""
    if not (isinstance(m + classes, int | np.integer) and 2 <= classes <= m):
        raise ValueError(
            tr(
                "m and classes must be whole numbers with 2 ≤ classes ≤ m. "
                "Here m = {m} and classes = {classes}.",
                m=m,
                classes=classes,
            )
        )
    turn, y = np.divmod(np.arange(m), classes)
    return y, (turn + 0.5) / np.bincount(y)[y]


def _polar(radius: Array | float, angle: Array) -> Array:
    return np.column_stack([radius * np.cos(angle), radius * np.sin(angle)])


def _jittered(X: Array, y: Array, noise: float, rng: Seed) -> Dataset:
    if not 0 <= noise < np.inf:
        raise ValueError(tr("noise must be a number from 0 upwards. It is {noise}.", noise=noise))
    jitter = noise * np.random.default_rng(rng).standard_normal(X.shape)
    return Dataset(X + jitter, y, tuple(str(k) for k in range(y.max() + 1)))
