import numpy as np
import pytest

import nnlib as nn
from nnlib.course.explorers import four_classes


@pytest.fixture(scope="module")
def explorer():
    return four_classes.explore()


@pytest.fixture(scope="module")
def usual(explorer):
    return explorer.set(hidden=12, lam=0.01).state


def test_a_hidden_layer_sorts_the_arms(explorer, usual):
    assert usual.validation > 0.9
    assert explorer.set(hidden=16, lam=0.01).state.validation > 0.9


def test_without_a_hidden_layer_every_boundary_is_straight_and_under_60_percent_are_right(explorer):
    state = explorer.preset("No hidden layer").state
    assert list(state.Theta) == [1]
    assert max(state.training, state.validation) < 0.6


def test_two_units_are_too_few(explorer):
    assert explorer.preset("Too few units").state.validation < 0.8


def test_no_penalty_raises_training_accuracy_and_lowers_validation_accuracy(explorer, usual):
    state = explorer.preset("No penalty").state
    assert state.training > usual.training
    assert state.validation < usual.validation


def test_too_much_penalty_does_no_better_than_straight_lines(explorer):
    state = explorer.preset("Too much penalty").state
    assert max(state.training, state.validation) < 0.6


def test_the_outputs_mostly_sum_to_about_one_but_two_can_say_yes_or_none(usual):
    _, h = four_classes.maps(usual.Theta)
    assert np.median(h.sum(axis=0)) == pytest.approx(1, abs=0.05)
    assert {0, 1, 2} <= set((h > 0.5).sum(axis=0))


def test_the_sums_map_has_plus_signs_above_one_and_minus_signs_below(explorer, usual, monkeypatch):
    marks = {}
    monkeypatch.setattr(
        explorer.picture.total,
        "dots",
        lambda x, y, fill, size, marker="o", *_: marks.update({marker: np.column_stack([x, y])}),
    )
    explorer.picture.render(usual)
    above, below = (nn.hypothesis(usual.Theta, marks[sign]).sum(axis=1) for sign in "+_")
    assert below.max() < 1 < above.min()
