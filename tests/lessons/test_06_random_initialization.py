from itertools import islice

import numpy as np
import pytest

import nnlib as nn
from nnlib.course.diagrams import twin_units

XOR = nn.datasets.xor(100)


def after(steps, Theta, lam=0, alpha=1):
    return next(islice(nn.gradient_descent(Theta, XOR.X, XOR.y, lam, alpha), steps, None))


def test_the_diagram_shows_the_numbers_worked_on_paper():
    labels = [text for text, _ in twin_units.diagram().surface.labels]
    assert [text for text in labels if text.startswith("0.")] == [
        *("0.50", "0.50", "0.88"),
        *("0.22", "0.22", "0.88"),
    ]


def test_the_usual_rule_loses_a_thousandfold_in_five_layers_and_four_times_it_tenfold():
    rng = np.random.default_rng(1)
    larger = nn.random_weights([100] * 7, rng=0)
    assert abs(larger[1]).max() == pytest.approx(4 * (6 / 200) ** 0.5, rel=0.001)
    arriving = []
    for Theta in ({l: larger[l] / 4 for l in larger}, larger):
        _, a = nn.forward(Theta, rng.uniform(-1, 1, (500, 100)))
        delta = rng.normal(size=(100, 500))
        for l in range(6, 1, -1):
            delta = nn.hidden_error(Theta[l], delta, a[l])
        arriving.append(delta.std())
    assert round(arriving[0], 3) == 0.001
    assert arriving[1] == pytest.approx(0.1, abs=0.03)


@pytest.mark.parametrize("seed", range(5))
def test_a_deep_network_learns_with_the_four_and_stalls_without_it(seed):
    Theta = nn.random_weights([2, 8, 8, 8, 1], rng=seed)
    assert after(600, Theta, alpha=0.5)[1] < 0.2
    assert after(600, {l: Theta[l] / 4 for l in Theta}, alpha=0.5)[1] == pytest.approx(
        0.693, abs=0.001
    )


@pytest.mark.parametrize(("seed", "height"), [(0, 0.30), (2, 0.26), (4, 0.25)])
def test_each_seed_ends_in_a_minimum_of_its_own(seed, height):
    Theta, J = after(1500, nn.random_weights([2, 3, 1], 2, seed), lam=0.1, alpha=2)
    noise = nn.random_weights([2, 3, 1], 0.05, rng=9)
    bottom = nn.train({l: Theta[l] + noise[l] for l in Theta}, XOR.X, XOR.y, 0.1, 500).costs[-1]
    assert round(J, 2) == round(bottom, 2) == height


def test_fifty_twins_give_the_same_answer_all_along_a_line():
    Theta, _ = after(
        50, {l: np.full(s, 0.3) for l, s in nn.weight_shapes([2, 50, 1]).items()}, alpha=0.1
    )
    _, w1, w2 = Theta[1][0]
    assert np.ptp(nn.hypothesis(Theta, np.outer([-2, 0, 3], [w2, -w1]))) < 1e-12


def test_random_weights_in_break_the_symmetry_even_with_zeros_out():
    start = {1: nn.random_weights([2, 4, 1], rng=0)[1], 2: np.zeros((1, 5))}
    first, second = after(1, start)[0], after(2, start)[0]
    assert len(set(first[2][0, 1:])) == 4
    assert np.array_equal(first[1], start[1])
    assert not np.array_equal(second[1], start[1])
