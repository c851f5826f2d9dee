from unittest.mock import Mock

import pytest

from nnlib import gradients
from nnlib.course.explorers import stopwatch


@pytest.fixture
def cost(monkeypatch):
    monkeypatch.setattr(gradients, "cost", Mock(wraps=gradients.cost))
    return gradients.cost


def test_nothing_is_timed_until_the_button_is_pressed(cost):
    state = stopwatch.explore().state
    assert (cost.call_count, state.check_seconds, state.backprop_seconds) == (0, 0, 0)


@pytest.mark.parametrize(("width", "parameters"), [(2, 31), (40, 2121)])
def test_parameters_are_counted_at_both_ends(width, parameters):
    assert stopwatch.explore().set(width=width).state.parameters == parameters


@pytest.mark.parametrize(
    ("name", "passes"), [("Time a small network", 462), ("Time a larger one", 4242)]
)
def test_the_stopwatch_times_as_many_passes_as_the_picture_counts(cost, name, passes):
    state = stopwatch.explore().preset(name).state
    assert cost.call_count == state.check_passes == passes
    assert state.checked == state.parameters
