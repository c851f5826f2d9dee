import multiprocessing

import numpy as np
import pytest
from threadpoolctl import threadpool_info, threadpool_limits

import nnlib as nn
from nnlib import blocks, gradients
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
        J, D = blocks.in_blocks(counting, *LARGE)
        assert threadpool_info() == before
    assert len(rows) == 6 and sum(rows) == 6001
    assert [J, nn.cost(*LARGE)] == pytest.approx([gradients.cost(*LARGE)] * 2, rel=1e-12)
    for found in (D, nn.backprop(*LARGE)):
        np.testing.assert_allclose(
            nn.unroll(found), nn.unroll(gradients.backprop(*LARGE)), 0, 1e-13
        )


def test_the_unrolled_gradient_of_a_large_set_is_the_whole_sets():
    theta, sizes = nn.unroll(LARGE.Theta), nn.layer_sizes(LARGE.Theta)
    J, gradient = nn.cost_function(theta, sizes, *LARGE[1:])
    whole = gradients.cost_function(theta, sizes, *LARGE[1:])
    np.testing.assert_allclose([J, *gradient], [whole[0], *whole[1]], 0, 1e-12)


@pytest.mark.skipif("fork" not in multiprocessing.get_all_start_methods(), reason="needs fork")
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_forked_process_does_not_wait_for_its_parents_threads():
    with threadpool_limits(2):
        J = nn.cost(*LARGE)
        with multiprocessing.get_context("fork").Pool(1) as child:
            assert child.apply_async(blocks.cost_and_gradient, LARGE).get(60)[0] == pytest.approx(J)


def test_a_hole_in_the_last_block_is_named_with_its_place():
    X = LARGE.X.copy()
    X[6000, 2] = np.inf
    with threadpool_limits(2), pytest.raises(ValueError, match=r"index \[6000, 2\]"):
        nn.backprop(LARGE.Theta, X, LARGE.Y)
