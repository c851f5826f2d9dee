import numpy as np
import pytest

import nnlib as nn
from nnlib.course.explorers import starts
from nnlib.course.explorers.starts import different_rows


@pytest.fixture
def explorer():
    return starts.explore()


def test_rows_count_as_one_when_only_rounding_parts_them():
    assert different_rows(np.array([[1, 2], [3, 4], [1, 2 + 1e-12], [1, 2.01]])) == 3


@pytest.mark.parametrize("hidden", range(1, 7))
def test_equal_starts_keep_one_row_to_the_end_at_every_width(explorer, hidden):
    runs = explorer.set(hidden=hidden).state
    assert not nn.unroll(runs.zero.Theta).any()
    assert np.ptp(runs.constant.Theta[1], axis=0).max() < starts.SAME / 1000
    assert abs(runs.constant.Theta[1] - 1).min() > 1
    assert 0.5 < runs.constant.costs[-1] < 0.65
    assert different_rows(runs.random.Theta[1]) == hidden


def test_before_training_the_weights_are_the_starts(explorer):
    runs = explorer.preset("Before training").state
    assert (nn.unroll(runs.constant.Theta) == 1).all()
    assert np.array_equal(runs.random.Theta[1], nn.random_weights([2, 4, 1], 2, rng=1)[1])


@pytest.mark.parametrize("seed", [1, 10])
def test_the_default_random_start_fits_the_data(explorer, seed):
    assert explorer.set(seed=seed).state.random.costs[-1] < 0.1


def test_stuck_at_zero_never_moves(explorer):
    assert np.allclose(explorer.preset("Stuck at zero").state.random.costs, np.log(2))


def test_six_copies_are_no_better_than_one(explorer):
    six = explorer.preset("Six copies").state.constant
    assert six.costs[-1] >= explorer.set(hidden=1).state.constant.costs[-1]


def test_too_small_a_start_breaks_the_symmetry_and_hardly_learns(explorer):
    run = explorer.preset("Too small").state.random
    assert different_rows(run.Theta[1]) == 4
    assert run.costs[-1] > 0.69


def test_too_large_a_start_saturates_though_some_seeds_are_luckier(explorer):
    run = explorer.preset("Too large").state.random
    z, _ = nn.forward(run.Theta, starts.EXAMPLES.X)
    assert np.mean(nn.sigmoid_gradient(z[2]) < 0.01) > 0.8
    assert run.costs[-1] > 0.6
    assert explorer.set(seed=7).state.random.costs[-1] < 0.1


def test_the_unlucky_seed_lags_far_behind_seed_one(explorer):
    assert explorer.preset("Unlucky seed").state.random.costs[-1] > 0.4
    assert explorer.set(seed=1).state.random.costs[-1] < 0.1
