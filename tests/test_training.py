from itertools import islice

import numpy as np
import pytest
from hypothesis import given
from threadpoolctl import threadpool_info

import nnlib as nn
from nnlib.standard_axes import StandardAxes
from tests.strategies import make_problem, problems


def test_gradient_descent_yields_the_start_and_then_each_step():
    Theta, X, Y, lam = problem = make_problem([2, 3, 2], lam=1.0)
    (start, J0), (stepped, J1) = islice(nn.gradient_descent(*problem, alpha=0.3), 2)
    np.testing.assert_equal(start, Theta)
    expected = nn.unroll(Theta) - 0.3 * nn.unroll(nn.backprop(*problem))
    np.testing.assert_allclose(nn.unroll(stepped), expected)
    assert (nn.cost(*problem), nn.cost(stepped, X, Y, lam)) == (J0, J1)


@given(problems)
def test_equal_rows_stay_equal(problem):
    Theta = {l: np.full_like(matrix, 0.5) for l, matrix in problem.Theta.items()}
    *_, (Theta, _) = islice(nn.gradient_descent(Theta, *problem[1:], alpha=0.1), 6)
    for l in range(1, len(Theta)):
        assert np.ptp(Theta[l], axis=0).max() < 1e-12


@pytest.mark.parametrize("lam, alpha", [(10, 10), (0, 1e6), (1, 1e300)])
def test_a_diverging_run_names_the_learning_rate(lam, alpha):
    with pytest.raises(nn.Diverged, match="learning rate"):
        list(islice(nn.gradient_descent(*make_problem([2, 3, 2], lam=lam), alpha=alpha), 100))


@given(problems)
def test_train_lowers_the_cost_at_each_step_and_ends_on_its_last(problem):
    run = nn.train(*problem, steps=5)
    assert len(run.costs) <= 6 and (np.diff(run.costs) <= 0).all()
    assert run.costs[0] == pytest.approx(nn.cost(*problem))
    assert run.costs[-1] == pytest.approx(nn.cost(run.Theta, *problem[1:]))


def test_train_ends_at_a_minimum_of_the_true_cost_whatever_the_scale_of_x():
    _, X, Y, lam = make_problem([3, 1], m=60, lam=2.0)
    X = X * [1, 20, 0] + [5, -300, 7]
    Theta = nn.train({1: np.zeros((1, 4))}, X, Y, lam, steps=500).Theta
    assert np.abs(nn.backprop(Theta, X, Y, lam)[1] / [1, 5, 300, 7]).max() < 1e-4


@given(problems)
def test_the_optimisers_slope_is_the_gradient_along_its_own_axes(problem):
    axes = StandardAxes(problem.Theta, problem.X)
    approx = nn.numerical_gradient(
        lambda move: nn.cost(axes.weights(problem.Theta, move), *problem[1:]), axes.origin, 1e-6
    )
    np.testing.assert_allclose(axes.gradient(nn.backprop(*problem)), approx, 1e-5, 1e-6)


@pytest.mark.parametrize("seed", range(5))
def test_the_default_start_trains_a_deep_network(seed):
    data = nn.datasets.circles()
    run = nn.train(nn.random_weights([2, 8, 8, 8, 1], rng=seed), data.X, data.y, steps=60)
    assert (nn.predict(run.Theta, data.X) == data.y).mean() > 0.97


def test_training_computes_in_the_precision_of_x():
    Theta, X, Y, _ = make_problem([2, 3, 2])
    single = X.astype(np.float32)
    assert nn.train(Theta, single, Y, steps=2).Theta[1].dtype == np.float32
    *_, (stepped, _) = islice(nn.gradient_descent(Theta, single, Y), 3)
    assert stepped[1].dtype == np.float32


def test_no_steps_returns_the_start():
    problem = make_problem([2, 3, 2])
    run = nn.train(*problem, steps=0)
    np.testing.assert_equal(run.Theta, problem.Theta)
    assert run.costs == [nn.cost(*problem)]


def test_the_callback_sees_each_step_and_can_end_the_run():
    problem, seen = make_problem([2, 3, 2]), []

    def watch(Theta, J):
        seen.append(nn.cost(Theta, *problem[1:]))
        if len(seen) == 3:
            raise StopIteration

    assert nn.train(*problem, callback=watch).costs[1:] == pytest.approx(seen)
    assert len(seen) == 3


def test_a_learners_objective_is_used_and_cannot_spoil_the_run():
    def careless(Theta, X, Y, lam):
        result = nn.cost_and_gradient(Theta, X, Y, lam + 5)
        Theta[1][:, 0] = X[:] = 0
        return result

    Theta, X, Y, _ = make_problem([2, 3, 2])
    ours = nn.train(Theta, X, Y, 5, steps=4)
    assert nn.train(Theta, X, Y, steps=4, objective=careless).costs == pytest.approx(ours.costs)
    theirs = islice(nn.gradient_descent(Theta, X, Y, objective=careless), 4)
    ours = islice(nn.gradient_descent(Theta, X, Y, 5), 4)
    assert [J for _, J in theirs] == pytest.approx([J for _, J in ours])


def test_an_objective_that_returns_nan_is_reported():
    with pytest.raises(nn.Diverged, match="not finite"):
        nn.train(*make_problem([2, 2]), objective=lambda Theta, *_: (np.nan, Theta))


def test_train_puts_the_thread_settings_back():
    import scipy.optimize  # noqa: F401  (its threads must be there to count)

    before = threadpool_info()
    nn.train(*make_problem([2, 3, 2]), steps=2)
    assert threadpool_info() == before


class TestOnManyExamples:
    train, test = nn.datasets.digits().split(0.8, 0.2)
    problem = nn.random_weights([400, 25, 10], rng=0), train.X, nn.one_hot(train.y, 10), 1.0

    def test_two_steps_in_batches_read_nine_digits_in_ten(self):
        runs = [nn.train(*self.problem, steps=2, batches_first=on) for on in (True, False)]
        warm, cold = [(nn.predict(run.Theta, self.test.X) == self.test.y).mean() for run in runs]
        assert warm > 0.89 and cold < 0.7

    def test_costs_are_the_true_cost_at_every_step_and_never_rise(self):
        seen = [nn.cost(*self.problem)]

        def watch(Theta, J):
            seen.append(nn.cost(Theta, *self.problem[1:]))

        run = nn.train(*self.problem, steps=8, callback=watch)
        assert len(run.costs) == 9 and run.costs == pytest.approx(seen, rel=1e-4)
        assert (np.diff(run.costs) < 0).all()

    def test_batches_do_not_spoil_trained_weights(self):
        trained = nn.train(*self.problem, steps=40)
        again = nn.train(trained.Theta, *self.problem[1:], steps=1)
        assert again.costs[1] < again.costs[0] == pytest.approx(trained.costs[-1], rel=1e-4)

    def test_the_callback_can_end_the_run_among_the_batches(self):
        run = nn.train(*self.problem, callback=lambda *_: next(iter(())))
        assert len(run.costs) == 2


@pytest.mark.parametrize("seed", range(3))
def test_two_passes_in_batches_untangle_a_large_set_of_spirals(seed):
    data = nn.datasets.spirals(5000)
    run = nn.train(nn.random_weights([2, 32, 1], rng=seed), data.X, data.y, 0.001, steps=2)
    assert (nn.predict(run.Theta, data.X) == data.y).mean() > 0.97


@pytest.mark.parametrize(("m", "batch"), [(1600, 80), (40_000, 200)])
def test_a_pass_meets_each_example_once_in_batches_that_grow_as_the_root_of_m(m, batch):
    X, y = np.linspace(-1, 1, m)[:, None], np.arange(m) >= m / 2
    batches = []

    def objective(Theta, rows, Y, lam):
        if len(rows) < m:
            batches.append(rows)
        return nn.cost_and_gradient(Theta, rows, Y, lam)

    nn.train(nn.random_weights([1, 3, 1], rng=0), X, y, steps=1, objective=objective)
    assert {len(rows) for rows in batches} == {batch}
    assert np.array_equal(np.sort(np.concatenate(batches), axis=0), X)
