from itertools import combinations

import numpy as np
import pytest

import nnlib as nn
from nnlib.course.exercises import EXERCISES, MISTAKES, check, mistakes_of, with_mistake
from tests.course.exercises.answers import RIGHT, WRONG, define, edited

SINGLES = [(style, id, edit) for style in WRONG for id, *edit in WRONG[style]]


@pytest.mark.parametrize("style", RIGHT)
def test_a_right_answer_passes(style):
    verdict = check(define(RIGHT[style]))
    assert verdict.passed, verdict
    assert verdict.mistakes == []


@pytest.mark.parametrize(("style", "id", "edit"), SINGLES)
def test_a_mistake_is_named_and_nothing_else(style, id, edit):
    verdict = check(define(edited(style, edit)))
    assert not verdict.passed
    assert verdict.mistakes == [id], verdict


def test_every_mistake_has_an_answer_that_makes_it():
    made_with_a_notebook_around = {"reads-a-global", "calls-nnlib"}
    assert {id for _, id, _ in SINGLES} == MISTAKES.keys() - made_with_a_notebook_around


# Dropping the one 1/m of (Δ + λΘ)/m gives the same numbers as the first pair. In the second the
# sum has become a mean of the wrong matrix. The third fits another pair as well.
ONE_HIDES_THE_OTHER = (
    {"not-averaged", "lambda-not-over-m"},
    {"cost-outer-product", "averaged-over-outputs"},
    {"cost-log-h-twice", "not-averaged"},
)


@pytest.mark.parametrize("style", ["cost", "backprop"])
def test_two_mistakes_made_together_are_both_named(style):
    tried = 0
    for (first, *one), (second, *other) in combinations(WRONG[style], 2):
        made = {first, second}
        overlap = other[0] not in edited(style, one) or one[0] not in edited(style, other)
        if len(made) == 1 or overlap:
            continue
        named = set(check(define(edited(style, one, other))).mistakes)
        assert named <= made
        if made not in ONE_HIDES_THE_OTHER and "bias-row-kept" not in made:
            assert named == made
            tried += 1
    assert tried > 25


def test_sets_that_fit_equally_are_offered_and_not_named():
    source = edited("cost", ("np.log(1 - h)", "np.log(h)"), ("(terms) / m", "(terms)"))
    verdict = check(define(source))
    assert (verdict.passed, verdict.mistakes) == (False, [])
    assert "- Not averaged over the examples + log h in both terms" in str(verdict)
    assert "- A matrix product in the cost + log h in both terms" in str(verdict)


@pytest.mark.parametrize("name", EXERCISES)
def test_each_planted_mistake_is_found_again(name):
    for mistake in mistakes_of(name):
        assert check(with_mistake(name, mistake.id)).mistakes == [mistake.id]


@pytest.mark.parametrize("mistake", mistakes_of("backprop"), ids=lambda mistake: mistake.id)
def test_a_planted_backprop_runs_and_fails_the_gradient_check(mistake):
    Theta = nn.random_weights([2, 4, 3, 2], rng=0)
    X, Y = np.cos(np.arange(10)).reshape(5, 2), nn.one_hot([0, 1, 1, 0, 1], 2)
    buggy = with_mistake("backprop", mistake.id)
    assert not nn.gradient_check(Theta, X, Y, lam=2.0, gradient=buggy).passed
    assert buggy(Theta, X, Y=Y).keys() == Theta.keys()
    assert nn.gradient_check(Theta, X, Y, lam=2.0).passed


def test_a_mistake_of_another_exercise_cannot_be_planted():
    with pytest.raises(ValueError, match=r"Choose from: .*slope-missing"):
        with_mistake("backprop", "row-major")


@pytest.mark.parametrize(
    ("style", "edit", "notebook"),
    [
        ("cost", ("m = X.shape[0]", "pass"), {"m": 1}),
        ("cost", ("m = X.shape[0]", "m = n_examples"), {"n_examples": 200}),
        ("cost", ("Y, lam=0.0", "labels, lam=0.0"), {"Y": np.eye(4)}),
        ("cost", ("(Theta, X)", "(Theta, X_train)"), {"X_train": np.ones((4, 2))}),
        ("backprop", ("lam=0.0", "lambda_=0.0"), {"lam": 0.0}),
        ("backprop", ("z, a = ", "z, _ = "), {"a": {1: np.ones((3, 4))}}),
        (
            "random_weights/generator",
            ("rng.", "generator."),
            {"generator": np.random.default_rng()},
        ),
    ],
)
def test_a_notebook_variable_is_named_and_not_the_mistake_it_imitates(style, edit, notebook):
    verdict = check(define(edited(style, edit), **notebook))
    assert verdict.mistakes == ["reads-a-global"]
    assert f"It reads {min(notebook)} " in str(verdict)


def test_a_mistake_beside_a_notebook_variable_is_named_too():
    source = edited("cost", ("m = X.shape[0]", "pass"), ("[:, 1:]", ""))
    assert check(define(source, m=4)).mistakes == ["reads-a-global", "bias-penalised"]


def test_a_global_that_does_no_harm_is_not_blamed():
    source = edited("cost/loop", ("-=", "+="), ("J = 0.0", "J = 0.0; log.append(m); seen[0] = 1"))
    assert check(define(source, log=[], m=4, seen={})).mistakes == ["cost-sign"]


@pytest.mark.parametrize(
    "source",
    [
        "def sigmoid(z): return nn.sigmoid(z)",
        "from nnlib.network import sigmoid as g\ndef sigmoid(z): return g(z)",
        "def helper(*a): return nn.cost_and_gradient(*a)\ndef backprop(*a): return helper(*a)[1]",
        "def cost(Theta, X, Y, lam): return nn.cost_and_gradient(Theta, X, Y, lam)[0]",
        "def cost_function(*arguments): return getattr(nn, 'cost_' + 'function')(*arguments)",
    ],
)
def test_asking_nnlib_for_the_very_step_is_noticed(source):
    assert check(define(source)).mistakes == ["calls-nnlib"]


OWN_SLOPE = ("nn.sigmoid_gradient", "sigmoid_gradient")


def test_a_mistake_in_an_earlier_function_is_pointed_at_that_function():
    earlier = "def sigmoid_gradient(z): return z * (1 - z)\n"
    verdict = check(define(earlier + edited("backprop", OWN_SLOPE, ("lam / m", "lam"))))
    assert verdict.mistakes == ["slope-of-z", "lambda-not-over-m"]
    assert str(verdict).count("This mistake is in your sigmoid_gradient") == 1


def test_the_first_faulty_function_of_a_chain_is_blamed():
    earlier = "def sigmoid(z): return np.tanh(z)\n" + edited("sigmoid_gradient", ("nn.", ""))
    verdict = check(define(earlier + edited("backprop", OWN_SLOPE)))
    assert "Go back to check(sigmoid)." in str(verdict)
    assert "check(sigmoid_gradient)" not in str(verdict)


def test_an_earlier_function_that_is_not_written_is_pointed_at():
    verdict = check(define("def sigmoid_gradient(z): ...\n" + edited("backprop", OWN_SLOPE)))
    assert verdict.mistakes == []
    assert "sigmoid_gradient, which is not written yet" in str(verdict)


def test_a_helper_with_its_own_convention_is_not_blamed():
    earlier = "def sigmoid_gradient(a): return a * (1 - a)\n"
    source = edited("backprop", OWN_SLOPE, ("(z[l])", "(a[l][1:])"), ("lam / m", "lam"))
    assert check(define(earlier + source)).mistakes == ["lambda-not-over-m"]


def test_a_known_mistake_is_named_beside_an_unknown_one_in_the_penalty():
    source = edited("backprop", ("a[L] - Y.T", "Y.T - a[L]"), ("lam / m", "lam / m / 2"))
    verdict = check(define(source))
    assert verdict.mistakes == ["output-error-sign"]
    assert "With λ > 0, something else is wrong." in str(verdict)


@pytest.mark.parametrize("generator", ["default_rng", "RandomState"])
def test_a_generator_restarted_for_each_layer_fails(generator):
    restarted = ("rng.uniform", f"np.random.{generator}(rng).uniform")
    verdict = check(define(edited("random_weights/generator", restarted)))
    assert not verdict.passed
    assert "the generator starts again for every layer" in str(verdict)


@pytest.mark.parametrize(
    "left", ["[W[:, 0], W[:, 1:]]", "None", "W.astype(str)", "np.full(W.shape, None)", "{0: W}"]
)
def test_whatever_is_left_in_an_argument_is_a_changed_input(left):
    edit = ("    return", f"    W = Theta[1]\n    Theta[1] = {left}\n    return")
    assert check(define(edited("penalty", edit))).mistakes == ["changes-its-input"]


def test_an_array_left_in_the_sizes_is_a_changed_input():
    edit = ("    return", "    sizes[0] = np.ones(2)\n    return")
    assert check(define(edited("random_weights", edit))).mistakes == ["changes-its-input"]


def test_a_backward_loop_that_runs_forwards_is_told_of_its_direction():
    verdict = check(define(edited("backprop/loop", ("reversed(range(2, L))", "range(2, L)"))))
    assert "a loop runs the wrong way" in str(verdict)


@pytest.mark.parametrize("style", ["penalty", "cost"])
def test_lambda_over_2_times_m_is_told_of_its_brackets(style):
    assert "brackets missing" in str(check(define(edited(style, ("(2 * m)", "2 * m")))))
    assert "brackets missing" not in str(check(define(edited(style, ("(2 * m)", "2")))))
