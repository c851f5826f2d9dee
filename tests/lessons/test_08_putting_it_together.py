"""What the prose claims and no cell prints. nbval holds the printed verdicts, 91% among them."""

import numpy as np
import pytest
from scipy.optimize import minimize

import nnlib as nn
from nnlib.course.scores import accuracy
from nnlib.threads import scipy_on_one_thread

SIZES = [400, 25, 10]
START = nn.random_weights(SIZES, 0.12, rng=0)
TRAINING, VALIDATION, _ = nn.datasets.digits().split(0.6, 0.2, 0.2)
Y = nn.one_hot(TRAINING.y, 10)


def learn(lam, steps):
    args, options = (SIZES, TRAINING.X.astype(float), Y, lam), {"maxiter": steps}
    with scipy_on_one_thread():
        return minimize(
            nn.cost_function, nn.unroll(START), args, jac=True, method="L-BFGS-B", options=options
        )


@pytest.fixture(scope="module")
def first_run():
    return learn(lam=1, steps=50)


def test_the_arithmetic():
    assert np.sqrt(6 / 425) == pytest.approx(0.12, abs=0.005)
    assert 2 * len(nn.unroll(START)) == 2 * (25 * 401 + 10 * 26) == 20_570


def test_the_first_run_needs_fewer_than_70_evaluations(first_run):
    assert first_run.nit == 50
    assert first_run.nfev < 70


def test_train_reaches_the_same_cost_in_under_half_the_steps(first_run):
    costs = nn.train(START, TRAINING.X, Y, lam=1, steps=24).costs
    assert costs[-1] < first_run.fun


def test_training_accuracy_falls_as_lambda_grows_and_is_far_above_validation_accuracy():
    networks = [nn.roll(learn(lam, 80).x, SIZES) for lam in (0, 3, 30)]
    scores = [accuracy(Theta, TRAINING) for Theta in networks]
    assert scores[0] > scores[1] > scores[2]
    assert scores[1] > accuracy(networks[1], VALIDATION) + 0.04


@pytest.mark.parametrize("hidden", [[25], [25] * 5])
def test_one_hidden_layer_and_five_both_fit_the_training_digits_in_the_box(hidden):
    run = nn.train(nn.random_weights([400, *hidden, 10], rng=0), TRAINING.X, Y, lam=0.3, steps=40)
    assert accuracy(run.Theta, TRAINING) > 0.97


def test_the_last_run_ends_higher_than_the_first_because_of_its_penalty(first_run):
    assert learn(lam=3, steps=50).fun > first_run.fun
