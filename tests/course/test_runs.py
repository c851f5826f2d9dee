from itertools import count, islice

import numpy as np
import pytest

import nnlib as nn
from nnlib.course.runs import Descent, train_gradually
from tests.strategies import make_problem


def test_rounds_of_training_join_into_one_falling_curve():
    problem = make_problem([2, 3, 2], m=20)
    runs = list(train_gradually(*problem, [2, 3, 4]))
    assert [len(run.costs) for run in runs] == [3, 6, 10]
    assert (np.diff(runs[-1].costs) < 0).all()
    assert runs[-1].costs[-1] == pytest.approx(nn.cost(runs[-1].Theta, *problem[1:]))


def test_a_descent_wound_back_is_where_a_fresh_one_would_be():
    problem = make_problem([2, 3, 2])
    descent = Descent(*problem, alpha=1, stride=2)
    assert [moment.step for moment in descent.until(6)] == [0, 2, 4, 6]
    (moment,) = descent.until(4)
    fresh = list(islice(nn.gradient_descent(*problem), 5))
    np.testing.assert_equal(moment.Theta, fresh[-1][0])
    assert moment.costs == [J for _, J in fresh]


def test_a_descent_that_diverges_stops_at_its_last_good_step():
    descent = Descent(*make_problem([2, 3, 2], lam=10), alpha=10)
    *_, last = descent.until(100)
    assert last.diverged and last.step < 100
    assert not next(descent.until(0)).diverged


def test_a_learners_error_is_raised_at_every_request():
    descent = Descent(*make_problem([2, 2]), alpha=1, objective=lambda *_: 1 / 0)
    for _ in range(2):
        with pytest.raises(ZeroDivisionError):
            list(descent.until(3))


def interrupting(function, call):
    calls = count(1)

    def interrupted(*arguments):
        if next(calls) == call:
            raise KeyboardInterrupt
        return function(*arguments)

    return interrupted


@pytest.mark.parametrize("call", [1, 3, 4])
@pytest.mark.parametrize("where", ["objective", "measure"])
def test_an_interrupted_descent_goes_on_as_if_nothing_had_happened(where, call):
    problem = make_problem([2, 3, 2])
    parts = {"objective": nn.cost_and_gradient, "measure": lambda Theta, J: (J, Theta[1].sum())}
    *_, whole = Descent(*problem, 1, 2, **parts).until(8)
    descent = Descent(*problem, 1, 2, **parts | {where: interrupting(parts[where], call)})
    with pytest.raises(KeyboardInterrupt):
        list(descent.until(8))
    *_, resumed = descent.until(8)
    np.testing.assert_equal(vars(resumed), vars(whole))


def test_a_descent_can_keep_its_measures_without_its_weights():
    problem = make_problem([2, 3, 2])
    *_, last = Descent(*problem, 1, 2, measure=lambda _, J: (J,), keep_weights=False).until(4)
    assert last.measures == [(J,) for J in last.costs[::2]]
    assert last.Theta == {}
