import numpy as np
import pytest

import nnlib as nn
from nnlib.course import with_mistake
from nnlib.course.explorers import learning_rate
from nnlib.course.explorers.learning_rate import LAST_STEP, caption


@pytest.fixture(scope="module")
def explorer():
    return learning_rate.explore()


def test_a_small_rate_falls_smoothly_and_gets_nowhere(explorer):
    state = explorer.preset("Too small").state
    assert (state.rises, round(state.run.costs[-1], 2)) == (0, 0.69)
    assert "far to go" in caption(state)


def test_a_good_rate_falls_smoothly_and_learns_every_point(explorer):
    state = explorer.preset("Good").state
    assert (state.rises, round(state.run.costs[-1], 2), state.right) == (0, 0.05, 80)
    assert state.reference is None


def test_a_large_rate_overshoots_again_and_again(explorer):
    state = explorer.preset("Too large").state
    assert 0.4 < state.rises / LAST_STEP < 0.6
    assert state.run.costs[-1] > state.run.costs[0]
    assert "higher than at the start" in caption(state)


def test_the_caption_counts_overshoots_in_a_run_that_still_learns(explorer):
    state = explorer.set(alpha=3, step=LAST_STEP).state
    assert state.right == 80
    assert f"went up: {state.rises}." in caption(state)


def test_a_run_that_diverges_says_so_in_the_caption_and_the_picture(explorer):
    state = explorer.preset("Diverges").state
    assert state.run.diverged
    assert "diverged" in caption(state)
    assert any("Diverged" in text for text, _ in explorer.picture.surface.labels)


def test_every_rate_starts_from_the_same_weights(explorer):
    for alpha in explorer.controls["alpha"].ends():
        Theta = explorer.set(alpha=alpha, step=0).state.run.Theta
        assert np.array_equal(nn.unroll(Theta), nn.unroll(learning_rate.START))


def test_a_learners_right_gradient_gives_the_same_run_and_no_second_curve(explorer):
    state = learning_rate.explore(lambda *problem: nn.backprop(*problem)).set(step=50).state
    assert state.reference is None
    assert np.allclose(state.run.costs, explorer.set(alpha=1, step=50).state.run.costs)


@pytest.mark.parametrize(
    "mistake", ["output-error-sign", "not-averaged", "slope-missing", "lambda-not-over-m"]
)
def test_a_wrong_gradient_drives_the_run_beside_the_right_one(mistake):
    state = learning_rate.explore(with_mistake("backprop", mistake)).set(step=100).state
    assert state.reference.step == state.run.step
    assert not np.allclose(state.run.costs, state.reference.costs, atol=0.01)
    assert "not the slope of J" in caption(state)


@pytest.mark.parametrize(
    "gradient",
    [lambda *_: None, lambda *_: 1 / 0, lambda Theta, *_: {l: Theta[l].T for l in Theta}],
)
def test_a_gradient_that_fails_is_reported_in_place(gradient):
    explorer = learning_rate.explore(gradient).set(step=100)
    assert explorer.error is not None
    assert "alert" in explorer.screen.error.value
    assert explorer.still().png()


def test_a_small_rate_hides_a_missing_division_by_m():
    explorer = learning_rate.explore(with_mistake("backprop", "not-averaged"))
    assert explorer.set(step=LAST_STEP).state.run.costs[-1] > 1
    hidden = explorer.set(alpha=0.01).state
    assert (hidden.rises, hidden.right) == (0, 80)
    assert hidden.reference.costs[-1] > 10 * hidden.run.costs[-1]
