import numpy as np
import pytest

import nnlib as nn
from nnlib.course.diagrams.output_costs import H, Y
from nnlib.course.diagrams.penalised_weights import THETA


def test_the_table_of_costs_on_paper():
    passes_z_on, z = {1: np.c_[np.zeros(3), np.eye(3)]}, np.log(H / (1 - H))
    first = nn.cost(passes_z_on, z[:1], Y[:1])
    assert first == pytest.approx(-np.log([0.8, 0.9, 0.7]).sum())
    assert (round(first, 2), round(nn.cost(passes_z_on, z, Y), 2)) == (0.69, 1.34)


def test_the_penalty_on_paper():
    assert nn.penalty(THETA, lam=2, m=10) == pytest.approx(2 / 20 * 19)


def test_zero_weights_cost_k_log_2_whatever_the_data_and_lambda():
    rng = np.random.default_rng(0)
    zeros = nn.random_weights([4, 3, 10], epsilon=0)
    J = nn.cost(zeros, rng.normal(size=(7, 4)), rng.integers(2, size=(7, 10)), lam=1)
    assert pytest.approx(6.93, abs=0.005) == J


def test_the_two_logs_in_terms_of_z():
    z = np.linspace(-8, 8, 17)
    assert np.allclose(-np.log(1 - nn.sigmoid(z)), np.log(1 + np.exp(z)))
    assert np.allclose(-np.log(nn.sigmoid(z)), np.log(1 + np.exp(z)) - z)
    assert nn.sigmoid(40) == 1


def test_a_bias_changes_the_misfit_and_not_the_penalty():
    moved = THETA | {2: THETA[2] + [5, 0, 0]}
    assert nn.penalty(moved, 1, 1) == nn.penalty(THETA, 1, 1)
    assert nn.cost(moved, [[1, 2]], [0]) > nn.cost(THETA, [[1, 2]], [0]) + 4
