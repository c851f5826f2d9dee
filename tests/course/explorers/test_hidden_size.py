import numpy as np
import pytest

import nnlib as nn
from nnlib.course.drawing import plane
from nnlib.course.explorers import hidden_size


@pytest.fixture(scope="module")
def explorer():
    return hidden_size.explore()


def is_fenced_in(state):
    """Class 1's region reaches no edge of the picture."""
    region = plane.as_maps(nn.predict(state.Theta, plane.grid())[None])[0]
    return not (region[[0, -1]].any() or region[:, [0, -1]].any())


@pytest.mark.parametrize(
    ("preset", "low", "high"), [("One unit", 90, 115), ("Two units", 120, 145)]
)
def test_fewer_than_three_units_leave_the_ring_open(explorer, preset, low, high):
    state = explorer.preset(preset).state
    assert low < state.right < high
    assert not is_fenced_in(state)


def test_three_units_close_the_ring(explorer):
    state = explorer.preset("Three close the ring").state
    assert state.right == len(state.data)
    assert is_fenced_in(state)


def test_two_units_part_the_moons_and_one_does_not(explorer):
    assert explorer.preset("Moons pulled apart").state.right == 160
    assert explorer.set(units=1).state.right < 150


def test_spirals_need_more_than_three_units(explorer):
    assert explorer.preset("Spirals need more").state.right >= 158
    assert explorer.set(units=3).state.right < 140


@pytest.mark.parametrize("name", hidden_size.DATA)
def test_the_widest_layer_fits_what_the_narrowest_cannot(explorer, name):
    assert explorer.set(name=name, units=1).state.right < 150
    assert explorer.set(units=hidden_size.WIDEST).state.right >= 158


@pytest.mark.parametrize("units", [1, 2, 3, hidden_size.WIDEST])
def test_the_flat_view_keeps_every_examples_output(explorer, units):
    state = explorer.set(name="spirals", units=units).state
    view = hidden_size.viewpoint(state)
    shadow = 0.5 + (state.features - 0.5) @ view @ view.T
    h = nn.hypothesis(state.Theta, state.data.X)
    assert np.allclose(nn.hypothesis({1: state.Theta[2]}, shadow), h)


def test_spare_units_end_with_a_flat_map(explorer):
    state = explorer.set(name="circles", units=hidden_size.WIDEST).state
    assert (np.ptp(state.features, axis=0) < 0.05).sum() >= 2
