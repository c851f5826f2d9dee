from itertools import islice

import numpy as np
import pytest

import nnlib as nn
from nnlib.course import with_mistake
from nnlib.numerical import ABSOLUTE_TOLERANCE, RELATIVE_TOLERANCE, relative_difference

XOR = nn.datasets.xor(100)
X, Y = XOR.X, nn.one_hot(XOR.y, 1)
START = nn.random_weights([2, 4, 1], rng=0)


def test_the_wrong_gradient_lowers_the_cost_at_every_step():
    buggy = with_mistake("backprop", "slope-of-a")
    run = nn.gradient_descent(START, X, Y, objective=lambda *p: (nn.cost(*p), buggy(*p)))
    costs = [J for _, J in islice(run, 401)]
    assert (np.diff(costs) < 0).all()
    assert costs[-1] < costs[0] / 3


def test_the_small_example_unrolls_to_one_to_nine():
    assert list(nn.unroll({1: [[1, 3, 5], [2, 4, 6]], 2: [[7, 8, 9]]})) == list(range(1, 10))


def test_the_two_sided_slope_is_the_average_of_one_too_steep_and_one_too_shallow():
    right, left = (1.1**3 - 1) / 0.1, (1 - 0.9**3) / 0.1
    assert left < 3 < right
    assert nn.numerical_gradient(lambda t: t[0] ** 3, [1], 0.1) == pytest.approx((left + right) / 2)


def test_the_tolerances_are_those_that_the_lesson_states():
    assert (RELATIVE_TOLERANCE, ABSOLUTE_TOLERANCE) == (1e-7, 1e-9)
    assert relative_difference(np.ones(3), -np.ones(3)) == pytest.approx(1)


def test_near_a_minimum_it_is_the_small_gap_that_passes():
    trained, _ = next(islice(nn.gradient_descent(START, X, Y, 10), 1000, None))
    result = nn.gradient_check(trained, X, Y, 10)
    assert np.linalg.norm(result.numerical - result.analytic) < ABSOLUTE_TOLERANCE / 10
    assert result.difference > 3 * RELATIVE_TOLERANCE


def test_with_large_inputs_it_is_the_second_measurement_that_passes():
    first, second = (nn.gradient_check(START, 100 * X, Y, epsilon=e) for e in (1e-4, 1e-5))
    assert np.linalg.norm(first.numerical - first.analytic) > 10 * ABSOLUTE_TOLERANCE
    assert first.difference / second.difference == pytest.approx(100, rel=0.05)
    assert first.passed


def test_the_second_measurement_is_combined_as_the_lesson_states():
    epsilon = 0.1  # so coarse that any other step or mixture gives other numbers
    first, second = (
        nn.gradient_check(START, 10 * X, Y, epsilon=e).numerical for e in (epsilon, epsilon / 10)
    )

    def passes(D):
        rolled = nn.roll(D, [2, 4, 1])
        return nn.gradient_check(START, 10 * X, Y, epsilon=epsilon, gradient=lambda *_: rolled)

    assert passes((100 * second - first) / 99)
    assert not passes(second)


@pytest.mark.parametrize(
    ("largest", "gap", "passed"),
    [(10, 0.9e-9, True), (10, 1.1e-9, False), (100, 9e-9, True), (100, 11e-9, False)],
)
def test_the_gap_allowed_grows_with_weights_beyond_ten(largest, gap, passed):
    Theta = {1: np.array([[0.0, largest]])}  # with inputs of 0, the gradient is 0
    D = {1: np.array([[0.0, gap]])}
    assert nn.gradient_check(Theta, [[0], [0]], [0, 1], gradient=lambda *_: D).passed == passed


def test_an_array_of_whole_numbers_cannot_hold_a_nudge():
    theta = np.array([3, 2])
    theta[0] += 0.1
    assert theta[0] == 3


def test_a_right_gradient_fails_when_epsilon_is_far_too_small():
    assert not nn.gradient_check(START, X, Y, epsilon=1e-14)


def test_a_penalty_left_out_of_both_sides_goes_unseen_unless_the_cost_is_nnlibs():
    cost, gradient = (with_mistake(name, "penalty-missing") for name in ("cost", "backprop"))
    approx = nn.numerical_gradient(lambda t: cost(nn.roll(t, [2, 4, 1]), X, Y, 1), nn.unroll(START))
    assert relative_difference(approx, nn.unroll(gradient(START, X, Y, 1))) < RELATIVE_TOLERANCE
    assert not nn.gradient_check(START, X, Y, 1, gradient=gradient)
