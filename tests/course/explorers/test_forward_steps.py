import numpy as np
import pytest

import nnlib as nn
from nnlib.course.explorers import forward_steps
from nnlib.course.explorers.forward_steps import STEPS, THETA, follow

LAST = len(STEPS) - 1


@pytest.fixture(scope="module")
def explorer():
    return forward_steps.explore()


def test_each_of_the_16_weights_is_visited_once():
    visited = [step[1:] for step in STEPS if step.action == "product"]
    assert len(visited) == 16
    assert set(visited) == {(l, i + 1, j) for l in THETA for i, j in np.ndindex(THETA[l].shape)}


def test_at_the_start_only_the_input_is_known(explorer):
    state = explorer.preset("The input").state
    assert list(state.a[1]) == [1, 2, 1, -1]
    assert np.isnan(np.r_[state.z[2], state.a[2], state.z[3], state.a[3]]).all()


def test_row_2_column_3_completes_the_second_hidden_sum(explorer):
    state = explorer.preset("Row 2, column 3").state
    assert state.step == ("product", 1, 2, 3)
    assert list(state.products) == [3, -2, -2, 1]
    np.testing.assert_array_equal(state.z[2], [2, 0, np.nan])
    assert np.isnan(state.a[2][2])


def test_the_hidden_bias_unit_is_put_on_after_the_other_three(explorer):
    assert list(explorer.preset("Hidden bias unit").state.a[2].round(2)) == [1, 0.88, 0.5, 0.27]
    assert np.isnan(explorer.set(step=explorer.values["step"] - 1).state.a[2][0])


def test_the_output_is_the_one_worked_on_paper(explorer):
    state = explorer.preset("The output").state
    assert (state.z[3].round(2), state.a[3].round(2)) == (1.37, 0.8)


@pytest.mark.parametrize("end", [-3, 3])
@pytest.mark.parametrize("moved", range(3))
def test_the_products_add_up_to_the_forward_pass_at_both_ends_of_each_input(moved, end):
    x = [2, 1, -1]
    x[moved] = end
    z, a = nn.forward(THETA, [x])
    for n, (action, l, i, _) in enumerate(STEPS):
        if action == "squash":
            assert follow(n, *x).products.sum() == pytest.approx(z[l + 1][i - 1, 0])
    assert follow(LAST, *x).a[3] == a[3][0]


def test_changing_x1_changes_every_sum():
    before, after = follow(LAST, 2, 1, -1), follow(LAST, 1, 1, -1)
    assert all((before.z[l] != after.z[l]).all() for l in (2, 3))
