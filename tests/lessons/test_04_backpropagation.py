from pathlib import Path

import nbformat
import numpy as np
import pytest

import nnlib as nn
from nnlib.course.worked_example import THETA, X, Y
from nnlib.gradients import errors

NOTEBOOK = Path(__file__).parents[2] / "notebooks" / "04_backpropagation.ipynb"


def test_the_cells_and_the_explorers_use_the_same_network():
    cells = nbformat.read(NOTEBOOK, 4).cells
    names = {"np": np}
    exec(next(cell.source for cell in cells if cell.source.startswith("Theta = {")), names)
    assert np.array_equal(nn.unroll(names["Theta"]), nn.unroll(THETA))
    assert np.array_equal(names["X"], X)
    assert np.array_equal(names["Y"], Y)
    assert len(nn.unroll(THETA)) == 18


def test_the_slope_of_the_sigmoid_peaks_at_a_quarter():
    assert nn.sigmoid_gradient(np.linspace(-8, 8, 161)).max() == pytest.approx(0.25)
    assert nn.sigmoid_gradient(np.log(99)) == pytest.approx(0.0099)  # where a is 0.99


def test_the_numbers_on_paper():
    _, a = nn.forward(THETA, X[:1])
    delta = errors(THETA, a, Y[:1])
    on_paper = {4: [-0.74, 0.77], 3: [0.53, 0.36], 2: [-0.27, -0.19]}
    assert {l: delta[l].ravel().round(2).tolist() for l in delta} == on_paper
    assert round((-2 * 0.53 - 1 * 0.36) * 0.25 * 0.75, 2) == on_paper[2][0]


def test_errors_shrink_at_every_layer_of_the_deep_network():
    deep = nn.random_weights([2, 4, 4, 4, 4, 4, 4, 2], epsilon=1, rng=0)
    sizes = [abs(delta).mean() for delta in errors(deep, nn.forward(deep, X)[1], Y).values()]
    assert (np.diff(sizes) < 0).all()
    assert sizes[-1] < sizes[0] / 1000


def test_the_hidden_unit_in_the_question():
    delta = nn.hidden_error([[0, 2], [0, -1]], [[0.3], [0.2]], [[1], [0.5]])
    assert delta.item() == pytest.approx(0.1)
