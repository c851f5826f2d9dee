import numpy as np
import pytest

import nnlib as nn
from nnlib.datasets import PLANE_SETS, blobs, circles, spirals, xor


def accuracy(data, hidden):
    K = len(data.classes)
    start = nn.random_weights([2, *hidden, K], epsilon=2, rng=0)
    Theta = nn.train(start, data.X, nn.one_hot(data.y, K), lam=0.001, steps=300).Theta
    return np.mean(nn.predict(Theta, data.X) == data.y)


@pytest.mark.parametrize("make", PLANE_SETS.values())
def test_a_set_is_balanced_and_fits_the_plot(make):
    data = make()
    assert data.X.shape == (200, 2)
    assert data.X.dtype == np.float64
    assert np.abs(data.X).max() < 1.3
    assert np.ptp(np.bincount(data.y)) == 0


@pytest.mark.parametrize("make", PLANE_SETS.values())
def test_more_noise_moves_the_same_points_further(make):
    clean, some, more = (make(noise=noise, rng=3).X for noise in (0, 0.1, 0.2))
    assert np.allclose(more - clean, 2 * (some - clean))
    assert np.std(some - clean) == pytest.approx(0.1, rel=0.15)


@pytest.mark.parametrize("name", ["circles", "moons", "xor", "spirals"])
def test_a_hidden_layer_sorts_what_a_line_cannot(name):
    data = PLANE_SETS[name]()
    assert accuracy(data, []) < 0.92
    assert accuracy(data, [16]) > 0.97


def test_xor_is_one_where_the_signs_differ():
    data = xor(noise=0)
    assert np.array_equal(data.y, data.X.prod(axis=1) < 0)


@pytest.mark.parametrize("make", [blobs, circles, spirals])
def test_class_sizes_differ_by_one_at_most(make):
    assert np.bincount(make(100, classes=3).y).tolist() == [34, 33, 33]


@pytest.mark.parametrize("bad", [{"m": 3}, {"m": 20.5}, {"classes": 1}, {"noise": -1}])
def test_a_bad_argument_is_named(bad):
    ((name, value),) = bad.items()
    with pytest.raises(ValueError, match=f"{name} .*{value}"):
        blobs(**bad)
