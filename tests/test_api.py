import copy
import inspect
import subprocess
import sys

import numpy as np
import pytest

import nnlib as nn
from tests.strategies import make_problem

Theta, X, Y, _ = make_problem([3, 25, 4], m=5)


def first_step(*problem):
    return next(nn.gradient_descent(*problem))


def briefly(*problem):
    return nn.train(*problem, steps=2).costs


def unrolled(Theta, *rest):
    return nn.cost_function(nn.unroll(Theta), [3, 25, 4], *rest)


def checked(*problem):
    return nn.gradient_check(*problem, sample=4, rng=0).numerical


WITH_LABELS = [nn.cost, nn.backprop, nn.cost_and_gradient, first_step, briefly, unrolled, checked]
WITHOUT_LABELS = [nn.forward, nn.hypothesis, nn.predict]


def call(function, Theta, X):
    return function(Theta, X, Y, 1) if function in WITH_LABELS else function(Theta, X)


def spoilt(array, value):
    array = array.copy()
    array[2, 1] = value
    return array


@pytest.mark.parametrize("function", WITH_LABELS + WITHOUT_LABELS)
class TestEveryFunctionOfANetwork:
    def test_arguments_are_never_changed(self, function):
        frozen = copy.deepcopy((Theta, X))
        for array in (*frozen[0].values(), frozen[1]):
            array.flags.writeable = False
        np.testing.assert_equal(call(function, *frozen), call(function, Theta, X))

    def test_lists_and_integers_work(self, function):
        whole = {l: np.rint(3 * Theta[l]) for l in Theta}, np.rint(X)
        given = {l: whole[0][l].astype(int).tolist() for l in Theta}, whole[1].astype(np.int8)
        np.testing.assert_equal(call(function, *given), call(function, *whole))

    @pytest.mark.parametrize("value, name", [(np.nan, "NaN"), (np.inf, "inf")])
    def test_a_hole_in_the_data_is_named_with_its_place(self, function, value, name):
        with pytest.raises(ValueError, match=rf"X holds {name} at index \[2, 1\]"):
            call(function, Theta, spoilt(X, value))

    @pytest.mark.parametrize("value", [np.nan, np.inf])
    @pytest.mark.parametrize("l", [1, 2])
    def test_a_hole_in_the_weights_is_refused(self, function, value, l):
        with pytest.raises(ValueError, match=r"(?i)θ.* holds"):
            call(function, Theta | {l: spoilt(Theta[l], value)}, X)

    def test_transposed_data_is_refused(self, function):
        with pytest.raises(ValueError, match="X has a row for each example"):
            call(function, Theta, X.T)


@pytest.mark.parametrize(
    "mistake, message",
    [
        (lambda: nn.cost(Theta | {2: Theta[2][:, 1:]}, X, Y), "Θ⁽²⁾ needs 26 columns and has 25"),
        (lambda: nn.cost(list(Theta.values()), X, Y), "keyed by layer number"),
        (lambda: nn.cost({0: Theta[1], 1: Theta[2]}, X, Y), "keyed by layer number"),
        (lambda: nn.cost(Theta, X, Y.argmax(axis=1)), r"one_hot\(y, 4\)"),
        (lambda: nn.cost(Theta, X, Y[:1]), r"Y needs shape \(5, 4\)"),
        (lambda: nn.cost(Theta, X, 2 * Y), "between 0 and 1"),
        (lambda: nn.cost(Theta, X, spoilt(Y, np.nan)), "Y holds NaN"),
        (lambda: nn.cost(Theta, X, Y, -1), "λ must be a number, 0 or more"),
        (lambda: nn.cost(Theta, X, Y, np.nan), "λ must be"),
        (lambda: nn.cost(Theta, X[:0], Y[:0]), "at least one row"),
        (lambda: nn.predict(Theta, X[0]), "A single row is written"),
        (lambda: nn.predict(Theta, [[1, 2, 3], [1]]), "rows of equal length"),
        (lambda: nn.predict(Theta, [["a", "b", "c"]]), "only real numbers"),
        (lambda: nn.sigmoid(1j), "only real numbers"),
        (lambda: nn.one_hot([1, 4], 4), r"from 0 to 3, and y\[1\] is 4"),
        (lambda: nn.one_hot([-1], 4), "from 0 to 3"),
        (lambda: nn.one_hot([0.5], 4), "whole numbers"),
        (lambda: nn.neuron([1, 2], [1, 2]), "θ needs 3 numbers and has 2"),
        (lambda: nn.roll(np.zeros(8), [2, 2, 1]), "need 9 numbers"),
        (lambda: nn.weight_shapes([3]), "two layers or more"),
        (lambda: nn.weight_shapes([3, 0]), r"sizes\[1\] must be a whole number"),
        (lambda: nn.random_weights([2, 1], -1), "ε_init"),
        (lambda: nn.penalty(Theta, 1, 0), "m must be"),
        (lambda: nn.hidden_error(Theta[2], np.ones((4, 1)), np.ones((26, 5))), "each example"),
        (lambda: nn.hidden_error(Theta[2], np.ones((4, 5)), np.ones((25, 5))), "row of ones"),
        (lambda: nn.gradient_check(Theta, X, Y, epsilon=0), "ε must be a number above 0"),
        (lambda: nn.gradient_descent(Theta, X, Y, alpha=-1), "α must be"),
        (lambda: nn.train(Theta, X, Y, steps=2.5), "steps must be a whole number"),
        (lambda: nn.train(Theta, X, Y, objective=nn.backprop), "must return J and D"),
    ],
)
def test_bad_input_gets_an_error_that_names_the_cause(mistake, message):
    with pytest.raises(ValueError, match=message):
        mistake()


def test_a_flat_y_is_one_column_where_there_is_one_output():
    Theta, X, Y, _ = make_problem([2, 3, 1])
    assert nn.cost(Theta, X, Y.ravel()) == nn.cost(Theta, X, Y)


def test_a_public_function_shows_its_equations_as_its_source():
    assert "units * (1 - units)" in inspect.getsource(nn.hidden_error)


def test_importing_nnlib_loads_no_plotting_widgets_or_tables():
    script = "import sys, nnlib; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    modules = set(loaded.stdout.split())
    assert "numpy" in modules
    assert not modules & {"matplotlib", "ipywidgets", "pandas", "sklearn", "scipy"}
