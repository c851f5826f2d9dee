import warnings

import numpy as np
import pytest
from hypothesis import given
from sklearn.neural_network import MLPClassifier

import nnlib as nn
from tests.strategies import make_problem, problems


def test_example_worked_by_hand():
    # z⁽²⁾ = ln 3, so a⁽²⁾ = ¾. z⁽³⁾ = −3 + 4·¾ = 0, so h = ½ and δ⁽³⁾ = −½.
    # δ⁽²⁾ = 4·(−½)·¾·¼ = −⅜.
    w = np.log(3) / 2
    J, D = nn.cost_and_gradient({1: [[0, w]], 2: [[-3, 4]]}, [[2]], [1], lam=2)
    assert np.isclose(J, np.log(2) + w**2 + 16)
    np.testing.assert_allclose(D[1], [[-3 / 8, -3 / 4 + 2 * w]])
    np.testing.assert_allclose(D[2], [[-1 / 2, -3 / 8 + 8]])


def test_published_case():
    theta, sizes = np.arange(1, 19) / 10, [2, 2, 4]
    X, Y = np.cos([[1, 2], [3, 4], [5, 6]]), nn.one_hot([3, 1, 2], 4)
    assert nn.cost(nn.roll(theta, sizes), X, Y) == pytest.approx(7.4070, abs=5e-5)
    J, gradient = nn.cost_function(theta, sizes, X, Y, lam=4)
    assert np.isclose(J, 19.474, atol=5e-4)
    np.testing.assert_allclose(gradient[:4], [0.76614, 0.97990, 0.37246, 0.49749], atol=5e-6)


@pytest.mark.parametrize("sizes", [[3, 5, 1], [4, 6, 2, 3]])
def test_scikit_learn_takes_the_same_step_from_the_same_weights(sizes):
    Theta, X, Y, lam = make_problem(sizes, m=12, lam=3.0)
    oracle = MLPClassifier(
        sizes[1:-1], "logistic", solver="sgd", alpha=lam, learning_rate_init=1, momentum=0
    )
    labels = Y.ravel() if sizes[-1] == 1 else Y  # several columns give independent sigmoids
    with warnings.catch_warnings(action="ignore"):
        oracle.set_params(max_iter=1).fit(X, labels)
    for l in Theta:
        oracle.coefs_[l - 1][:], oracle.intercepts_[l - 1][:] = Theta[l][:, 1:].T, Theta[l][:, 0]
    np.testing.assert_allclose(oracle.predict_proba(X)[:, -sizes[-1] :], nn.hypothesis(Theta, X))
    oracle.partial_fit(X, labels)
    J, D = nn.cost_and_gradient(Theta, X, Y, lam)
    assert np.isclose(oracle.loss_, J)
    for l in Theta:
        stepped = np.c_[oracle.intercepts_[l - 1], oracle.coefs_[l - 1].T]
        np.testing.assert_allclose(stepped, Theta[l] - D[l], atol=1e-12)


@given(problems)
def test_backprop_equals_the_numerical_gradient(problem):
    Theta, *rest = problem
    sizes = nn.layer_sizes(Theta)
    approx = nn.numerical_gradient(lambda t: nn.cost(nn.roll(t, sizes), *rest), nn.unroll(Theta))
    np.testing.assert_allclose(nn.unroll(nn.backprop(*problem)), approx, atol=1e-7)


@given(problems)
def test_backprop_equals_the_loop_over_examples(problem):
    Theta, X, Y, lam = problem
    Delta = {l: np.zeros_like(Theta[l]) for l in Theta}
    for x, y in zip(X, Y, strict=True):
        _, a = nn.forward(Theta, [x])
        delta = a[len(a)][:, 0] - y
        for l in reversed(Theta):
            Delta[l] += np.outer(delta, a[l])
            delta = nn.hidden_error(Theta[l], delta, a[l][:, 0])
    for l, D in nn.backprop(*problem).items():
        Delta[l][:, 1:] += lam * Theta[l][:, 1:]
        np.testing.assert_allclose(D, Delta[l] / len(X), atol=1e-12)


@given(problems)
def test_cost_is_the_textbook_formula(problem):
    Theta, X, Y, lam = problem
    h = nn.hypothesis(Theta, X)
    misfit = -(Y * np.log(h) + (1 - Y) * np.log(1 - h)).sum() / len(X)
    assert nn.cost(*problem) == pytest.approx(misfit + nn.penalty(Theta, lam, len(X)))
    assert nn.cost_and_gradient(*problem)[0] == nn.cost(*problem)


def test_penalty_leaves_the_biases_out():
    assert nn.penalty({1: [[100, 1, 2]], 2: [[100, 3]]}, lam=3, m=7) == pytest.approx(3)


@pytest.mark.parametrize("dtype", [np.float32, np.float64])
def test_saturated_outputs_give_a_finite_cost_and_no_warning(dtype):
    Theta, X = {1: np.array([[0, 5000]], dtype)}, np.array([[1], [-1]], dtype)
    assert nn.cost(Theta, X, [0, 1]) == 5000
    J, D = nn.cost_and_gradient(Theta, X, [1, 0])
    assert J == 0 and not D[1].any() and D[1].dtype == dtype
