import numpy as np
import pytest

import nnlib as nn
from nnlib.course.diagrams import xnor
from nnlib.course.drawing.plane import CORNERS
from nnlib.course.explorers.forward_steps import THETA


def test_the_example_on_paper():
    z, a = nn.forward(THETA, [[2, 1, -1]])
    assert list(z[2].ravel()) == [2, 0, -1]
    assert list(a[2].ravel().round(2)) == [1, 0.88, 0.5, 0.27]
    assert z[3].item() == pytest.approx(-2 + 3 * 0.88 + 2 * 0.5 - 0.27, abs=0.005)


def test_and_nor_and_or_make_xnor_by_moving_two_corners_to_one_spot():
    _, a = nn.forward(xnor.THETA, CORNERS)
    assert a[2][1:].round().tolist() == [[0, 0, 0, 1], [1, 0, 0, 0]]
    assert list(nn.predict({1: xnor.THETA[2]}, CORNERS)) == [0, 1, 1, 1]
    assert list(nn.predict(xnor.THETA, CORNERS)) == [1, 0, 0, 1]
    assert np.allclose(a[2][:, 1], a[2][:, 2])


def test_the_shapes_in_the_questions():
    Theta = nn.random_weights([4, 6, 2], rng=0)
    z, a = nn.forward(Theta, np.zeros((100, 4)))
    assert (Theta[1].shape, z[2].shape, a[2].shape) == ((6, 5), (6, 100), (7, 100))


def test_without_g_the_hidden_layer_collapses_into_one_neuron():
    X = np.random.default_rng(0).normal(size=(20, 3))
    z, _ = nn.forward(THETA, X)
    one_neuron = THETA[2] @ np.vstack([[1, 0, 0, 0], THETA[1]])
    assert np.allclose(nn.hypothesis({1: THETA[2]}, z[2].T), nn.hypothesis({1: one_neuron}, X))
