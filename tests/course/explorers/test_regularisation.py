import numpy as np
import pytest

import nnlib as nn
from nnlib.course.explorers import regularisation
from nnlib.course.explorers.regularisation import LAMBDAS
from nnlib.course.moons import TRAINING_SET, VALIDATION_SET, run_with


@pytest.fixture(scope="module")
def explorer():
    return regularisation.explore()


def shown(explorer, preset):
    state = explorer.preset(preset).state
    return state.run, regularisation.caption(state)


@pytest.mark.parametrize("lam", [LAMBDAS[0], 0.03, LAMBDAS[-1]])
def test_misfit_and_penalty_add_up_to_the_cost(lam):
    run, X, y = run_with(lam), TRAINING_SET.X, TRAINING_SET.y
    assert run.misfit[-1] == pytest.approx(nn.cost(run.Theta, X, y), abs=1e-9)
    assert run.misfit[-1] + run.penalty[-1] == pytest.approx(nn.cost(run.Theta, X, y, lam))
    assert run.validation[-1] == pytest.approx(
        nn.cost(run.Theta, VALIDATION_SET.X, VALIDATION_SET.y)
    )


def test_training_misfit_only_rises_with_lambda_and_validation_misfit_is_a_u():
    runs = [run_with(lam) for lam in LAMBDAS]
    assert (np.diff([run.misfit[-1] for run in runs]) > 0).all()
    slopes, best = np.diff([run.validation[-1] for run in runs]), LAMBDAS.index(0.03)
    assert (slopes[:best] < 0).all()
    assert (slopes[best:] > 0).all()


def test_overfit_is_perfect_in_training_and_worse_than_nothing_on_new_examples(explorer):
    run, caption = shown(explorer, "Overfit")
    assert run.misfit[-1] < 0.005
    assert run.validation.min() < 0.4 < np.log(2) < run.validation[-1]
    assert caption.startswith("Overfit")


def test_good_fit_has_the_lowest_validation_misfit_and_lets_strays_go(explorer):
    run, caption = shown(explorer, "Good fit")
    assert run is regularisation.best_run()
    assert (nn.predict(run.Theta, TRAINING_SET.X) != TRAINING_SET.y).any()
    assert caption.startswith("A good fit")


def test_underfit_has_a_straight_boundary_and_two_high_misfits(explorer):
    run, caption = shown(explorer, "Underfit")
    assert (run.misfit[-1], run.validation[-1]) == pytest.approx((0.4, 0.4), abs=0.04)
    X, said = VALIDATION_SET.X, nn.predict(run.Theta, VALIDATION_SET.X)
    line = nn.train({1: np.zeros((1, 3))}, X, said).Theta
    assert (nn.predict(line, X) == said).mean() > 0.99
    assert caption.startswith("Underfit")


def test_the_largest_lambda_leaves_no_weights_and_no_penalty(explorer):
    run, _ = shown(explorer, "Nothing learnt")
    assert nn.hypothesis(run.Theta, TRAINING_SET.X) == pytest.approx(0.5, abs=0.001)
    assert run.misfit[-1] == pytest.approx(0.693, abs=0.001)
    assert run.penalty[-1] < 0.001


def test_showing_the_validation_examples_changes_the_picture_and_not_the_run(explorer):
    hidden = explorer.set(show_validation=False)
    run, png = hidden.state.run, hidden.still().png()
    assert explorer.set(show_validation=True).state.run is run
    assert explorer.still().png() != png
