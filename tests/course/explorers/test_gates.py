import itertools

import numpy as np
import pytest

from nnlib.course.explorers import gates


@pytest.fixture
def explorer():
    return gates.explore()


@pytest.mark.parametrize("name", ["AND gate", "OR gate", "NOT gate", "Unsure AND"])
def test_gate_presets_get_all_four_corners_right(explorer, name):
    assert explorer.preset(name).state.right.all()


def test_no_weights_get_more_than_three_corners_of_xor(explorer):
    weights = itertools.product(np.arange(-10, 11, 2.5), repeat=3)
    assert max(gates.attempt("XOR", 0, *theta).right.sum() for theta in weights) == 3
    assert explorer.preset("Best try at XOR").state.right.sum() == 3


def test_smaller_weights_keep_the_line_and_lose_confidence(explorer):
    sure, unsure = explorer.preset("AND gate").state, explorer.preset("Unsure AND").state
    assert np.allclose(sure.theta, 6 * unsure.theta)
    assert (abs(unsure.h - 0.5) < abs(sure.h - 0.5)).all()


@pytest.mark.parametrize("end", [-10, 10])
def test_each_weight_moves_z_only_where_its_input_is_on(explorer, end):
    zero = {"theta_0": 0, "theta_1": 0, "theta_2": 0}
    on = {"theta_0": [1, 1, 1, 1], "theta_1": [0, 0, 1, 1], "theta_2": [0, 1, 0, 1]}
    for name, corners in on.items():
        assert list(explorer.set(**zero | {name: end}).state.z) == [end * x for x in corners]
