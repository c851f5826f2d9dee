import itertools

import numpy as np
import pytest

import nnlib as nn
from nnlib.course.explorers import stepper
from nnlib.course.explorers.stepper.numbers import STEPS, Phase, snapshot
from nnlib.course.explorers.stepper.working import Grid, Term, working
from nnlib.course.worked_example import THETA, X, Y
from tests.course.labels import collisions

LAST = len(STEPS) - 1
EVERY_SETTING = list(itertools.product(range(1, LAST + 1), (1, 2), (0, 1, 2), (0, 3)))


@pytest.fixture(scope="module")
def explorer():
    return stepper.explore()


def worked_out(formula, spell):
    """The right-hand side, computed as it is written."""
    text = " ".join(f"({spell(part)})" if isinstance(part, Term) else part for part in formula[2:])
    return eval(text.replace("×", "*").replace("−", "-"), {"g": nn.sigmoid})


def test_every_formula_gives_its_result():
    for setting in EVERY_SETTING:
        formula = working(snapshot(*setting)).formula
        assert worked_out(formula, lambda term: term.value) == pytest.approx(formula[0].value)


def test_formulas_as_printed_are_off_by_one_in_the_last_digit_at_most_and_a_and_delta_never():
    for setting in EVERY_SETTING:
        now = snapshot(*setting)
        formula = working(now).formula
        by_hand = worked_out(formula, lambda term: round(term.value, term.digits))
        allowed = 0.011 if now.step.phase in (Phase.ADD, Phase.AVERAGE) else 1e-9
        assert round(by_hand, 2) == pytest.approx(round(formula[0].value, 2), abs=allowed)


def test_the_matrices_light_the_numbers_of_the_formula_and_the_diagram_its_weights():
    for setting in EVERY_SETTING:
        now = snapshot(*setting)
        work = working(now)
        terms = [part for part in work.formula if isinstance(part, Term)]
        grids = [part for part in work.matrices if isinstance(part, Grid)]
        for grid in grids:
            if grid.name[0] not in "zg":  # the formula writes these two out in full
                assert {grid.values[cell] for cell in grid.lit} <= {term.value for term in terms}
        if weights := [term.value for term in terms if term.name[0] == "Θ"]:
            assert weights == [THETA[l][i - 1, j] for l, i, j in work.edges]


def test_nothing_is_shown_before_its_step():
    known = [
        (list(now.a), list(now.delta)) for now in (snapshot(s, 1, 0, 0) for s in (0, 2, 6, 11))
    ]
    assert known == [([], []), ([1, 2], []), ([1, 2, 3, 4], [4, 3]), ([1], [])]
    assert not any(total.any() for total in snapshot(7, 1, 0, 0).Delta.values())
    assert snapshot(30, 1, 0, 0).D == {}


def test_delta_fills_example_by_example_and_is_kept_between_them():
    total = {l: np.zeros((2, 3)) for l in THETA}
    for step in range(LAST + 1):
        now = snapshot(step, 1, 0, 0)
        if now.step.phase is Phase.ADD:
            l = now.step.l
            total[l] += now.delta[l + 1] @ now.a[l].T
            assert now.added[l] == now.step.example
        assert np.allclose(nn.unroll(now.Delta), nn.unroll(total))


@pytest.mark.parametrize("lam", [0, 3])
def test_the_last_step_shows_the_gradient(explorer, lam):
    D = explorer.set(step=LAST, lam=lam).state.D
    assert nn.gradient_check(THETA, X, Y, lam, gradient=lambda *_: D)


def test_lambda_moves_d_with_the_weights_sign_and_spares_column_0():
    without, heavy = snapshot(LAST, 1, 0, 0), snapshot(LAST, 1, 0, 3)
    for l in THETA:
        assert np.array_equal(np.sign(heavy.D[l] - without.D[l]), np.sign(THETA[l]) * [0, 1, 1])
        assert np.array_equal(heavy.Delta[l], without.Delta[l])


@pytest.mark.parametrize(
    ("preset", "name", "value"),
    [
        ("Output error", "δ₂⁽⁴⁾", 0.77),
        ("Hidden error", "δ₂⁽²⁾", -0.19),
        ("First share", "Δ₂₂⁽²⁾", 0.12),
        ("Δ becomes D", "D₂₂⁽³⁾", 0.69),
        ("Bias spared", "D₂₀⁽³⁾", 0.41),
    ],
)
def test_presets_spell_out_the_numbers_of_the_lesson(explorer, preset, name, value):
    result = working(explorer.preset(preset).state).formula[0]
    assert (result.name, round(result.value, 2)) == (name, value)


def test_a_silent_input_adds_nothing_to_its_column(explorer):
    share = explorer.preset("Silent input").state.share[1]
    assert (share != 0).tolist() == [[True, True, False]] * 2


def test_no_labels_collide_at_any_step(explorer):
    for step, unit in itertools.product(range(LAST + 1), (1, 2)):
        explorer.set(step=step, unit=unit, column=unit, lam=2.9)
        assert explorer.error is None
        assert collisions(explorer.picture.surface.labels) == [], step
