import numpy as np
import pytest
from hypothesis import given

import nnlib as nn
from tests.strategies import architectures


def test_shapes_have_a_bias_column():
    assert nn.weight_shapes([400, 25, 10]) == {1: (25, 401), 2: (10, 26)}


def test_unroll_reads_layer_1_first_and_column_by_column():
    Theta = {2: [[7, 8, 9]], 1: [[1, 3, 5], [2, 4, 6]]}
    assert list(nn.unroll(Theta)) == list(range(1, 10))


@given(architectures)
def test_roll_undoes_unroll(sizes):
    Theta = nn.random_weights(sizes, rng=0)
    np.testing.assert_equal(nn.roll(nn.unroll(Theta), sizes), Theta)
    assert nn.layer_sizes(Theta) == sizes


def test_rolled_matrices_share_no_memory_with_the_vector():
    theta = np.zeros(9)
    nn.roll(theta, [2, 2, 1])[1][:] = 1
    assert not theta.any()


@pytest.mark.parametrize("epsilon, limit", [(0.12, 0.12), (None, 4 * np.sqrt(6 / 425))])
def test_random_weights_fill_their_range_on_both_sides(epsilon, limit):
    first = nn.random_weights([400, 25, 10], epsilon, rng=0)[1]
    assert -limit <= first.min() < -0.99 * limit and 0.99 * limit < first.max() <= limit
    assert len(np.unique(first)) == first.size


def test_a_seed_and_its_generator_give_the_same_weights():
    from_generator = nn.random_weights([2, 3, 1], rng=np.random.default_rng(5))
    np.testing.assert_equal(nn.random_weights([2, 3, 1], rng=5), from_generator)
    assert not np.array_equal(nn.random_weights([2, 3, 1], rng=6)[1], from_generator[1])
