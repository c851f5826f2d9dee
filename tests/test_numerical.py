import numpy as np
import pytest
from hypothesis import given

import nnlib as nn
from tests.strategies import make_problem, problems

XOR = np.array([[0, 0], [0, 1], [1, 0], [1, 1]]), np.array([0, 1, 1, 0])


def with_bias_penalised(Theta, X, Y, lam):
    D = nn.backprop(Theta, X, Y)
    return {l: D[l] + lam / len(X) * Theta[l] for l in D}


def test_two_sided_difference_is_exact_on_a_parabola():
    assert nn.numerical_gradient(lambda t: t @ t, [1, 2], epsilon=0.5).tolist() == [2, 4]


@given(problems)
def test_a_right_gradient_passes(problem):
    result = nn.gradient_check(*problem)
    assert result.passed and result.difference < 1e-7


def test_a_right_gradient_passes_at_a_zero_start():
    assert nn.gradient_check(nn.random_weights([2, 3, 1], epsilon=0), *XOR).passed


@pytest.mark.parametrize("lam", [0, 0.01, 1])
@pytest.mark.parametrize("scale", [1, 30])
def test_a_right_gradient_passes_at_trained_weights(lam, scale):
    data = nn.datasets.moons(40, noise=0.25)
    X = scale * data.X
    start = nn.random_weights([2, 4, 1], 1 / scale, rng=0)
    Theta = nn.train(start, X, data.y, lam, steps=300).Theta
    assert nn.gradient_check(Theta, X, data.y, lam).passed
    assert nn.gradient_check(Theta, X, data.y, lam, gradient=with_bias_penalised).passed == (
        not lam
    )


def test_float32_is_checked_in_float64():
    Theta, X, Y, _ = make_problem([3, 4, 2])
    single = {l: Theta[l].astype(np.float32) for l in Theta}
    assert nn.gradient_check(single, X.astype(np.float32), Y).passed


def test_a_gradient_that_is_off_by_a_hundred_thousandth_fails():
    def nearly(*problem):
        return {l: 1.00001 * D for l, D in nn.backprop(*problem).items()}

    result = nn.gradient_check(*make_problem([3, 4, 2]), gradient=nearly)
    assert not result.passed and not result
    assert result.difference == pytest.approx(5e-6, rel=0.01)


@pytest.mark.parametrize("seed", range(5))
def test_a_small_sample_still_finds_a_mistake_in_the_biases(seed):
    problem = make_problem([100, 20, 3], lam=1.0)
    result = nn.gradient_check(*problem, gradient=with_bias_penalised, sample=8, rng=seed)
    assert not result.passed and len(result.numerical) == len(set(result.indices)) == 8
    assert nn.gradient_check(*problem, sample=8, rng=seed).passed


def test_a_gradient_of_the_wrong_shape_is_refused():
    def transposed(*problem):
        return {l: D.T for l, D in nn.backprop(*problem).items()}

    with pytest.raises(ValueError, match="D needs the shapes of Θ"):
        nn.gradient_check(*make_problem([3, 5, 2]), gradient=transposed)
