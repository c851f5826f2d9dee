import numpy as np
import pytest

from nnlib.course.explorers import secant
from nnlib.course.explorers.secant import EPSILONS, SLOPE, error, secants


@pytest.fixture(scope="module")
def explorer():
    return secant.explore()


def bend(state):
    """How far the magnified curve strays from the tangent."""
    return abs(state.rise - SLOPE * secant.ACROSS).max()


def test_a_tenth_of_epsilon_gives_a_tenth_of_the_error_one_sided_and_a_hundredth_two_sided():
    wide, narrow = secants(1e-2), secants(1e-3)
    assert error(wide.one_sided) / error(narrow.one_sided) == pytest.approx(10, rel=0.01)
    assert error(wide.two_sided) / error(narrow.two_sided) == pytest.approx(100, rel=0.01)


def test_the_error_is_a_v_with_its_bottom_near_ten_to_the_minus_five():
    errors = {epsilon: error(secants(epsilon).two_sided) for epsilon in EPSILONS}
    assert 1e-7 < min(errors, key=errors.get) < 1e-4
    assert errors[1e-5] < 1e-10 < errors[1e-2]
    assert min(errors.values()) < min(error(secants(e).one_sided) for e in EPSILONS) / 10


def test_at_the_largest_epsilon_the_curve_bends_and_both_secants_miss(explorer):
    state = explorer.preset("ε too large").state
    assert state.secants.epsilon == EPSILONS[-1]
    assert bend(state) > 0.2
    assert 0.1 < error(state.secants.two_sided) < error(state.secants.one_sided)


def test_the_curve_turns_straight_as_the_view_closes_in(explorer):
    state = explorer.preset("Nearly straight").state
    assert bend(state) < 0.02
    assert error(state.secants.one_sided) > 10 * error(state.secants.two_sided)
    assert bend(explorer.set(epsilon=0.01).state) < 0.002


def test_at_the_usual_epsilon_only_the_two_sided_secant_would_pass(explorer):
    found = explorer.preset("The usual ε").state.secants
    assert error(found.two_sided) < 1e-7 < error(found.one_sided)


def test_too_small_an_epsilon_looks_perfect_and_keeps_about_four_digits(explorer):
    state = explorer.preset("ε too small").state
    assert bend(state) < 0.001
    assert 1e-5 < error(state.secants.two_sided) < 1e-3


def test_the_staircase_has_a_handful_of_steps(explorer):
    assert 3 <= len(np.unique(explorer.preset("The staircase").state.rise)) <= 12


def test_the_smallest_epsilon_measures_a_slope_of_zero(explorer):
    found = explorer.preset("No nudge at all").state.secants
    assert (found.epsilon, found.two_sided, found.one_sided) == (EPSILONS[0], 0, 0)


@pytest.mark.parametrize("shown", [False, True])
def test_the_switch_adds_and_removes_the_one_sided_secant(explorer, shown):
    labels = [text for text, _ in explorer.set(with_one_sided=shown).picture.surface.labels]
    assert ("one-sided secant" in labels) == shown
