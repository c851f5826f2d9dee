import numpy as np
import pytest

import nnlib as nn
from nnlib.course.drawing.plane import CORNERS


def test_the_example_on_paper():
    assert np.exp(-3) == pytest.approx(0.05, abs=0.001)
    assert nn.neuron([-9, 6, 6], [1, 1]) == pytest.approx(0.95, abs=0.005)
    assert nn.neuron([0, 5, 5], [0, 0]) == 0.5


def test_changing_the_bias_alone_turns_and_into_or():
    assert list(nn.predict({1: [[-9, 6, 6]]}, CORNERS)) == [0, 0, 0, 1]
    assert list(nn.predict({1: [[-3, 6, 6]]}, CORNERS)) == [0, 1, 1, 1]


def test_the_two_diagonals_have_the_same_sum_of_z():
    z = nn.forward(nn.random_weights([2, 1], rng=0), CORNERS)[0][2][0]
    assert z[0] + z[3] == pytest.approx(z[1] + z[2])


def test_the_best_weights_for_xor_cost_as_much_as_knowing_nothing():
    run = nn.train({1: [[1, -2, 1.5]]}, CORNERS, [0, 1, 1, 0])
    assert run.costs[-1] == pytest.approx(0.693, abs=0.0005)
