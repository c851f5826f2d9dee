import numpy as np
import pytest

import nnlib as nn
from nnlib.course.exercises import check, mine

Theta = nn.random_weights([2, 3, 2], rng=0)


def as_column(Theta):
    return np.concatenate([Theta[l].T.reshape(-1, 1) for l in sorted(Theta)])


def as_booleans(y, K):
    return [[label == k for k in range(K)] for label in y]


@pytest.mark.parametrize(
    "name, answer, arguments",
    [("unroll", as_column, [Theta]), ("one_hot", as_booleans, [np.array([2, 0]), 3])],
)
def test_a_passing_answer_gives_later_lessons_what_nnlib_would(name, answer, arguments):
    assert check(answer, name).passed
    expected = getattr(nn, name)(*arguments)
    np.testing.assert_array_equal(mine(name, passed_only=True)(*arguments), expected, strict=True)


def test_an_answer_that_wants_a_seed_takes_a_generator_a_seed_or_neither():
    def random_weights(sizes, epsilon, rng=None):
        draw = np.random.RandomState(rng).uniform
        return {l: draw(-epsilon, epsilon, shape) for l, shape in nn.weight_shapes(sizes).items()}

    assert check(random_weights).passed
    tidy = mine("random_weights", passed_only=True)
    assert tidy([2, 3], 0.1, np.random.default_rng(0))[1].shape == (3, 3)
    assert tidy([2, 3], 0.1, rng=np.random.default_rng(0))[1].shape == (3, 3)
    assert tidy([2, 3], 0.1)[1].shape == (3, 3)
    np.testing.assert_array_equal(tidy([2, 3], 0.1, 7)[1], random_weights([2, 3], 0.1, 7)[1])
