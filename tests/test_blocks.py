import numpy as np
import pytest
from threadpoolctl import threadpool_info, threadpool_limits

import nnlib as nn
from nnlib import gradients
from nnlib.blocks import in_blocks
from tests.strategies import make_problem

LARGE = make_problem([5, 40, 30, 3], m=6001, lam=50.0)


@pytest.mark.parametrize("threads", [1, 2])
def test_blocks_give_the_whole_sets_cost_and_gradient_and_put_the_threads_back(threads):
    rows = []

    def counting(Theta, X, Y, lam):
        rows.append(len(X))
        return gradients.cost_and_gradient(Theta, X, Y, lam)

    with threadpool_limits(threads):
        before = threadpool_info()
        J, D = in_blocks(counting, *LARGE)
        assert threadpool_info() == before
    assert len(rows) == 6 and sum(rows) == 6001
    assert [J, nn.cost(*LARGE)] == pytest.approx([gradients.cost(*LARGE)] * 2, rel=1e-12)
    for found in (D, nn.backprop(*LARGE)):
        np.testing.assert_allclose(
            nn.unroll(found), nn.unroll(gradients.backprop(*LARGE)), 0, 1e-13
        )


def test_a_hole_in_the_last_block_is_named_with_its_place():
    X = LARGE.X.copy()
    X[6000, 2] = np.inf
    with threadpool_limits(2), pytest.raises(ValueError, match=r"index \[6000, 2\]"):
        nn.backprop(LARGE.Theta, X, LARGE.Y)
