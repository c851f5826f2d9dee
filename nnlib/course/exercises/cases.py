"""The inputs that each exercise is tried on, simplest first."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import product
from typing import Any

import numpy as np

from nnlib.arrays import Array, Weights
from nnlib.network import forward, one_hot
from nnlib.weights import layer_sizes, unroll, weight_shapes


@dataclass(frozen=True, eq=False)
class Case:
    """`traits` say what is hard about it, and `facts` give the course's other symbols their values.

    In a `telling` case no two sizes agree by accident, so its result is a mistake's fingerprint.
    The other cases are small enough to show, and differ from each other in one trait at a time.
    """

    arguments: dict[str, Any]
    telling: bool = True
    traits: frozenset[str] = frozenset()
    facts: dict[str, Any] = field(default_factory=dict)


Cases = Iterator[Case]

_SMALL_HIDDEN: tuple[list[int], ...] = ([], [3], [3, 2])
# Layer sizes and m. Counting bias units too, no two sizes in a network are equal.
_TELLING = (([3, 2], 5), ([3, 6, 2], 5), ([3, 8, 6, 2], 5), ([8, 4, 6], 3), ([2, 11, 7, 9, 5], 4))


def _traits(**holds: bool) -> frozenset[str]:
    return frozenset(trait for trait in holds if holds[trait])


def _numbers(*shape: int, seed: int = 0, digits: int = 1) -> Array:
    """Of both signs and none near 0, so that leaving any of them out shows."""
    rng = np.random.default_rng([seed, *shape])
    return (rng.uniform(0.2, 1.4, shape) * rng.choice([-1, 1], shape)).round(digits)


def _weights(sizes: Sequence[int], digits: int = 1) -> Weights:
    return {l: _numbers(*shape, seed=l, digits=digits) for l, shape in weight_shapes(sizes).items()}


def _network(sizes: list[int], m: int, lam: float, telling: bool) -> Case:
    """A case that holds every symbol as a fact; `_taking` makes some of them the arguments."""
    n, K, digits = sizes[0], sizes[-1], 3 if telling else 1
    Theta, y = _weights(sizes, digits), (np.arange(m) ** 2 // 2 + np.arange(m) + 1) % max(K, 2)
    facts = {"Theta": Theta, "theta": unroll(Theta), "sizes": sizes, "lam": lam}
    facts |= {"X": _numbers(m, n, digits=digits), "Y": one_hot(y, K), "y": y}
    if telling and K > 2:  # with a single 1 in every row, different mistakes can add up alike
        facts["Y"] = (_numbers(m, K) > 0).astype(float)
    facts |= {"m": m, "n": n, "K": K, "L": len(sizes)}
    traits = _traits(
        penalty=lam > 0, examples=m > 1, outputs=K > 1, hidden=len(sizes) > 2, deep=len(sizes) > 3
    )
    return Case({}, telling, traits, facts)


def _networks(
    lams: Sequence[float] = (0.0,), ms: Sequence[int] = (1, 4), Ks: Sequence[int] = (1, 2)
) -> Cases:
    for hidden, m, K, lam in product(_SMALL_HIDDEN, ms, Ks, lams):
        yield _network([2, *hidden, K], m, lam, telling=False)
    yield _network([3, 3, 3, 3], 3, lams[-1], telling=False)  # here a wrong shape raises no error
    for (sizes, m), lam in product(_TELLING, lams):
        yield _network(sizes, m, lam * 1.3 * len(sizes), telling=True)


def _taking(names: str, cases: Cases) -> Cases:
    for case in cases:
        arguments = {name: case.facts[name] for name in names.split()}
        with_data = arguments.keys() & {"X", "m"}
        traits = case.traits if with_data else case.traits - {"examples"}
        yield Case(arguments, case.telling, traits, case.facts)


def elementwise() -> Cases:
    for z in (2.0, -0.7, 0.0):
        yield Case({"z": z})
    for array in (np.array([-2.0, 0.0, 0.5]), np.linspace(-12, 11, 8), np.array([-3, 1, 4])):
        yield Case({"z": array}, traits=_traits(array=True))
    for shape in ((2, 3), (3, 3), (4, 1)):
        yield Case({"z": 3 * _numbers(*shape)}, traits=_traits(array=True, matrix=True))


def neurons() -> Cases:
    for n, seed in ((1, 1), (2, 1), (3, 2), (5, 3), (4, 4)):
        arguments = {"theta": _numbers(n + 1, seed=seed), "x": _numbers(n)}
        yield Case(arguments, n > 2, _traits(inputs=n > 1), {"n": n})


def architectures() -> Cases:
    return _taking("sizes", _networks(ms=(1,)))


def forward_passes() -> Cases:
    return _taking("Theta X", _networks())


def penalties() -> Cases:
    return _taking("Theta lam m", _networks((0.0, 3.0)))


def problems() -> Cases:
    return _taking("Theta X Y lam", _networks((0.0, 3.0)))


def unrolled_problems() -> Cases:
    return _taking("theta sizes X Y lam", _networks((0.0, 3.0)))


def matrices() -> Cases:
    return _taking("Theta", _networks(ms=(1,)))


def vectors() -> Cases:
    return _taking("theta sizes", _networks(ms=(1,)))


def hidden_layers() -> Cases:
    for units, K, m in (*product([2], (1, 2), (1, 4)), (3, 3, 3), (3, 2, 5), (6, 4, 2)):
        a_l = np.vstack([np.ones(m), (0.5 + _numbers(units, m) / 3).round(2)])
        arguments = {"Theta_l": _numbers(K, units + 1), "delta_next": _numbers(K, m, seed=1)}
        traits = _traits(examples=m > 1, next_units=K > 1)
        yield Case(arguments | {"a_l": a_l}, units > 2 and m != K, traits, {"m": m})


class Bumpy:
    """A J that bends and couples its parameters, and that remembers the arrays it was given."""

    def __init__(self) -> None:
        self.points: list[Any] = []

    def __call__(self, theta: Array) -> float:
        if len(self.points) < 100:
            self.points.append(theta)
        return float(np.sum(np.power(theta, 3)) + np.sum(theta) ** 2)

    def __repr__(self) -> str:
        return "Σθᵢ³ + (Σθᵢ)²"


def slopes() -> Cases:
    for n, epsilon in ((1, 0.1), (2, 0.1), (3, 0.25), (5, 0.03), (4, 1e-4)):
        arguments = {"J": Bumpy(), "theta": _numbers(n, seed=1), "epsilon": epsilon}
        yield Case(arguments, n > 2, _traits(parameters=n > 1), {"n": n})


def labels() -> Cases:
    for y, K in (([1], 3), ([2, 0], 3), ([1, 0, 0], 2), ([3, 0, 1, 1, 2, 0], 4), ([2, 0, 2], 5)):
        arguments = {"y": np.array(y), "K": K}
        traits = _traits(examples=len(y) > 1, absent_class=len(set(y)) < K)
        yield Case(arguments, len(y) > 2, traits, {"m": len(y)})


def predictions() -> Cases:
    small = (_network([2, *h, 3], m, 0.0, False) for h, m in product(_SMALL_HIDDEN, (1, 4)))
    telling = (_network([*sizes[:-1], 5], 23, 0.0, True) for sizes, _ in _TELLING)
    for case in _taking("Theta X", iter([*small, *telling])):
        Theta, X = case.arguments.values()
        if len(X) > 1:  # centre the outputs, so that each class wins somewhere
            z_L = forward(Theta, X)[0][len(layer_sizes(Theta))]
            Theta[len(Theta)][:, 0] -= z_L.mean(axis=1).round(2)
        yield case


def starts() -> Cases:
    """The last is wide, so that the spread of its weights can be measured."""
    for sizes, epsilon in (([2, 3, 2], 0.5), ([3, 1], 2.0), ([50, 60, 70, 40], 0.12)):
        arguments = {"sizes": sizes, "epsilon": epsilon, "rng": np.random.default_rng(0)}
        yield Case(arguments, facts={"L": len(sizes)})
    yield Case({"sizes": [90, 40], "epsilon": 3.0, "rng": np.random.default_rng(0)})
