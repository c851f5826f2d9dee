import itertools

import numpy as np
import pytest

import nnlib as nn
from nnlib.course import with_mistake
from nnlib.course.explorers import bug_hunt
from nnlib.course.explorers.bug_hunt.guesses import judge
from nnlib.course.explorers.bug_hunt.numbers import (
    CASES,
    LAMBDAS,
    NO_BUG,
    THETA,
    X,
    Y,
    planted,
)
from nnlib.symbols import brief

ROW, COLUMN = (nn.unroll({l: np.indices(THETA[l].shape)[k] for l in THETA}) for k in (0, 1))
LAYER = nn.unroll({l: np.full(THETA[l].shape, l) for l in THETA})


@pytest.mark.parametrize("lam", [LAMBDAS[0], LAMBDAS[-1]])
@pytest.mark.parametrize("bug", CASES)
def test_the_map_gives_the_verdict_of_gradient_check(bug, lam):
    gradient = nn.backprop if bug == NO_BUG else with_mistake("backprop", bug)
    seen = planted(bug, lam)
    assert seen.passed == nn.gradient_check(THETA, X, Y, lam, gradient=gradient).passed
    assert seen.passed != seen.wrong.any()


@pytest.mark.parametrize("lam", LAMBDAS[1:])
@pytest.mark.parametrize(
    ("bug", "cells"),
    [
        ("slope-missing", LAYER < 3),
        ("wrong-bias-row", LAYER < 3),
        ("lambda-not-over-m", COLUMN > 0),
        ("bias-penalised", COLUMN == 0),
        ("first-row-spared", (ROW == 0) != (COLUMN == 0)),
        ("slope-on-output", LAYER > 0),
    ],
)
def test_each_bug_spoils_the_cells_that_its_explanation_names(bug, cells, lam):
    assert np.array_equal(planted(bug, lam).wrong, cells)


def test_the_ratios_are_as_the_explanations_say():
    assert np.allclose(planted("output-error-sign", 0).ratio, -1)
    assert np.allclose(planted("not-averaged", 0).ratio, 5) and len(X) == 5
    assert planted("slope-missing", 0).ratio[LAYER < 3].min() > 4
    assert np.mean(abs(planted("slope-on-output", 0).ratio) < 1 / 3) > 0.8
    assert set(np.sign(planted("wrong-bias-row", 0).ratio)) == {-1, 1}


def test_four_of_the_nine_cases_pass_without_the_penalty_and_one_with_it():
    assert [sum(planted(bug, lam).passed for bug in CASES) for lam in (0, 1)] == [4, 1]
    assert len(CASES) == 9


def test_only_the_right_guess_is_accepted_and_a_wrong_one_gets_a_cell_that_rules_it_out():
    for (case, bug), guess, lam in itertools.product(enumerate(CASES, 1), CASES, LAMBDAS):
        finding, seen, expected = judge(case, lam, guess), planted(bug, lam), planted(guess, lam)
        assert len(finding.words) <= 240
        if lam == 0 and seen.passed and expected.passed:
            assert "raise λ" in finding.words
        elif guess == bug:
            assert finding.words.startswith("✓")
        else:
            assert finding.words.startswith("✗")
            shown = [
                brief(each.ratio[finding.clue], 2) if each.wrong[finding.clue] else "✓"
                for each in (seen, expected)
            ]
            assert shown[0] != shown[1], (bug, guess, lam)


def test_every_case_can_be_named_and_a_new_case_clears_the_guess():
    explorer = bug_hunt.explore()
    assert set(explorer.controls["guess"].ends()) == {"", *CASES}
    explorer.set(guess="slope-missing").controls["case"].widget.value = 2
    assert explorer.values["guess"] == ""


def test_presets_show_what_they_are_named_for():
    explorer = bug_hunt.explore()
    seen = {name: explorer.preset(name).state.comparison for name in explorer.presets}
    assert seen["All seems well"].passed
    assert np.array_equal(seen["The same with λ = 1"].wrong, COLUMN > 0)
    assert np.allclose(seen["One ratio everywhere"].ratio, 5)
    assert np.array_equal(seen["One column"].wrong, COLUMN == 0)


def test_the_map_takes_a_learners_own_function():
    explorer = bug_hunt.examine(with_mistake("backprop", "penalty-missing"))
    assert explorer.preset("Penalty off").state.comparison.passed
    assert np.array_equal(explorer.preset("Strong penalty").state.comparison.wrong, COLUMN > 0)


@pytest.mark.parametrize("value", [np.nan, np.inf, -1e300, 0])
def test_a_gradient_of_wild_numbers_is_drawn_as_wrong_everywhere(value):
    explorer = bug_hunt.examine(lambda Theta, *_: {l: np.full_like(Theta[l], value) for l in Theta})
    assert explorer.error is None
    assert explorer.state.comparison.wrong.all()
    assert not explorer.state.comparison.passed


@pytest.mark.parametrize(
    "gradient",
    [lambda *_: None, lambda *_: 1 / 0, lambda Theta, *_: {l: Theta[l].T for l in Theta}],
)
def test_a_broken_function_shows_its_error_in_place(gradient):
    explorer = bug_hunt.examine(gradient)
    assert explorer.error is not None
    assert "could not be drawn" in explorer.screen.error.value


def test_a_function_that_writes_into_its_arguments_does_not_spoil_the_hunt():
    def vandal(Theta, X, Y, lam):
        Theta[1][:] = X[:] = Y[:] = 0
        return Theta

    bug_hunt.examine(vandal)
    assert bug_hunt.examine(nn.backprop).state.comparison.passed
