import numpy as np
import pytest

import nnlib as nn
from nnlib.course.explorers import pictograms

CAR, MOTORCYCLE, TRUCK = 1, 2, 3


@pytest.fixture
def explorer():
    return pictograms.explore()


@pytest.mark.parametrize(
    ("preset", "answer"),
    [
        ("Small shift", MOTORCYCLE),
        ("Never saw a shift", CAR),
        ("Shifted too far", TRUCK),
        ("Heavy noise", TRUCK),
    ],
)
def test_each_preset_gives_its_answer_for_the_motorcycle(explorer, preset, answer):
    state = explorer.preset(preset).state
    assert (state.kind, state.predicted) == (MOTORCYCLE, answer)
    assert state.h[answer] > 0.5


@pytest.mark.parametrize("copies", [True, False])
def test_both_networks_know_the_motorcycle_when_it_is_centred(explorer, copies):
    assert explorer.set(copies=copies).state.predicted == MOTORCYCLE


@pytest.mark.parametrize(("kind", "number", "right", "down"), [(0, 1, -4, 4), (3, 19, 4, -4)])
def test_the_input_is_the_chosen_held_out_picture_moved(explorer, kind, number, right, down):
    state = explorer.set(kind=kind, number=number, right=right, down=down).state
    held_out = pictograms.split()[1]
    moved = nn.datasets.shift(held_out.X[held_out.y == kind][number - 1], right, down)
    assert np.array_equal(state.x, moved)
    assert state.h == pytest.approx(nn.hypothesis(pictograms.trained(True), [moved])[0], abs=1e-4)


def test_noise_keeps_pixels_between_paper_and_ink(explorer):
    x = explorer.set(noise=1).state.x
    assert (x.min(), x.max()) == (0, 1)


def test_shifts_like_those_in_training_are_read_far_better_than_others():
    states = [
        pictograms.reading(kind, number, 0, 0, 0, True) for kind in range(4) for number in (1, 5, 9)
    ]
    right = np.array([state.everywhere == state.kind for state in states])
    inside = np.abs(pictograms.MOVES).max(axis=1) <= 2
    assert right[:, inside].mean() > right[:, ~inside].mean() + 0.2
