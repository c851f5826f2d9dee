import numpy as np
import pytest

from nnlib.course.explorers import one_prediction
from nnlib.course.explorers.one_prediction import OUTPUTS, price


def test_the_cost_is_minus_log_of_the_chance_given_to_the_label():
    for h in OUTPUTS:
        assert price(h, 1).costs == pytest.approx((-np.log(1 - h), -np.log(h)))


def test_presets_cost_what_the_lesson_says():
    explorer = one_prediction.explore()
    states = {name: explorer.preset(name).state for name in explorer.presets}
    costs = {name: state.costs[state.y] for name, state in states.items()}
    assert {name: round(cost, 3) for name, cost in costs.items()} == {
        "Sure and right": 0.010,
        "No idea": 0.693,
        "Sure and wrong": 4.605,
        "The other label": 4.605,
    }
    assert costs["Sure and wrong"] > 450 * costs["Sure and right"]


def test_a_short_fall_near_0_costs_more_than_a_long_one_near_1():
    cost = {h: price(h, 1).costs[1] for h in (0.99, 0.5, 0.1, 0.01, 0.001)}
    assert round(cost[0.5] - cost[0.99], 2) == 0.68
    assert round(cost[0.01] - cost[0.1], 2) == round(cost[0.001] - cost[0.01], 2) == 2.30


@pytest.mark.parametrize(("h", "y"), [(OUTPUTS[0], 1), (OUTPUTS[-1], 0)])
def test_far_on_the_wrong_side_the_cost_is_the_size_of_z(h, y):
    state = price(h, y)
    assert state.costs[y] == pytest.approx(abs(state.z), abs=0.002)
