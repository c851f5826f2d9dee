import itertools

import numpy as np
import pytest

from nnlib.course.explorers import nudge

UNITS = list(itertools.product((2, 3, 4), (1, 2)))


@pytest.fixture(scope="module")
def explorer():
    return nudge.explore()


@pytest.mark.parametrize("unit", UNITS)
def test_a_tiny_nudge_moves_the_cost_by_delta_times_the_nudge(unit):
    state = nudge.nudged(unit, 1e-6)
    assert state.change == pytest.approx(state.forecast, rel=1e-4)


@pytest.mark.parametrize(("unit", "end"), list(itertools.product(UNITS, (-2, 2))))
def test_a_nudge_moves_its_own_unit_and_later_layers_and_stays_on_the_chart(explorer, unit, end):
    l, i = unit
    before, after = nudge.nudged(unit, 0), explorer.set(unit=unit, nudge=end).state
    for layer in before.a:
        moved = (before.a[layer] != after.a[layer])[-2:, 0]
        assert list(moved) == [layer > l or (layer, k) == (l, i) for k in (1, 2)]
    shares = explorer.picture.graph.axes[1].share([after.change, after.forecast])
    assert np.all((shares > 0) & (shares < 1))


def test_the_forecast_is_good_for_a_small_nudge_and_poor_for_a_large_one(explorer):
    small, large = explorer.preset("Small nudge").state, explorer.preset("Large nudge").state
    assert round(small.change, 3) == round(small.forecast, 3) == 0.053
    assert (round(large.change, 2), round(large.forecast, 2)) == (0.72, 1.06)
    assert "close to" in nudge.caption(small)
    assert "bent away" in nudge.caption(large)


@pytest.mark.parametrize(
    ("name", "delta"), [("Output too low", -0.74), ("Far from the output", -0.19)]
)
def test_raising_a_z_with_a_negative_delta_lowers_the_cost(explorer, name, delta):
    state = explorer.preset(name).state
    assert round(state.delta, 2) == delta
    assert state.change < 0
