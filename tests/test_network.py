import numpy as np
import pytest
from hypothesis import given
from scipy.special import expit

import nnlib as nn
from tests.strategies import problems


@pytest.mark.parametrize("dtype", [np.float32, np.float64])
def test_sigmoid_matches_scipy_from_end_to_end_without_a_warning(dtype):
    z = np.array([-1e30, -1000, -50, -1, 0, 1, 50, 1000, 1e30], dtype)
    assert nn.sigmoid(z).dtype == dtype
    np.testing.assert_allclose(nn.sigmoid(z), expit(z), rtol=1e-6)


def test_sigmoid_gradient_is_the_slope_of_the_sigmoid():
    z = np.linspace(-6, 6, 25)
    slope = (nn.sigmoid(z + 1e-6) - nn.sigmoid(z - 1e-6)) / 2e-6
    np.testing.assert_allclose(nn.sigmoid_gradient(z), slope, atol=1e-9)


def test_neuron_takes_its_bias_first():
    assert nn.neuron([1, 2, 3], [10, -7]) == 0.5


@given(problems)
def test_every_layer_but_the_last_has_a_row_of_ones(problem):
    z, a = nn.forward(problem.Theta, problem.X)
    L = len(a)
    np.testing.assert_array_equal(a[1][1:], problem.X.T)
    assert sorted(z) == list(range(2, L + 1))
    assert all((a[l][0] == 1).all() for l in range(1, L))
    np.testing.assert_allclose(a[L], expit(z[L]))
    np.testing.assert_allclose(nn.hypothesis(problem.Theta, problem.X), a[L].T)


def test_predict_tells_apart_outputs_that_both_round_to_one():
    assert list(nn.predict({1: [[50, 0], [60, 0]]}, [[0]])) == [1]


def test_one_output_predicts_1_from_a_half_upwards():
    assert list(nn.predict({1: [[0, 1]]}, [[-0.1], [0], [0.1]])) == [0, 1, 1]


def test_one_hot_counts_classes_from_0():
    assert nn.one_hot([2, 0], 3).tolist() == [[0, 0, 1], [1, 0, 0]]
    assert nn.one_hot([1, 0], 1).tolist() == [[1], [0]]
