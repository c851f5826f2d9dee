"""Random networks with data that fits them."""

from typing import NamedTuple

import numpy as np
from hypothesis import strategies as st

import nnlib as nn


class Problem(NamedTuple):
    Theta: dict
    X: np.ndarray
    Y: np.ndarray
    lam: float


def make_problem(sizes, m=7, lam=0.0, seed=0):
    rng = np.random.default_rng(seed)
    y = rng.integers(max(sizes[-1], 2), size=m)
    X = rng.normal(size=(m, sizes[0]))
    return Problem(nn.random_weights(sizes, 1.0, rng), X, nn.one_hot(y, sizes[-1]), lam)


architectures = st.lists(st.integers(1, 5), min_size=2, max_size=5)
problems = st.builds(
    make_problem,
    architectures,
    st.integers(1, 8),
    st.sampled_from([0.0, 0.3, 10.0]),
    st.integers(0, 1000),
)
