import numpy as np
import pytest

import nnlib as nn
from nnlib.course.digits import explorer_digits
from nnlib.course.explorers import architectures
from nnlib.course.explorers.architectures import Design

USUAL = Design(lam=3, width=25, depth=1)


@pytest.fixture(scope="module")
def explorer():
    return architectures.explore()


@pytest.fixture(scope="module")
def results(explorer):
    return explorer.state.results


@pytest.fixture
def preset(explorer, results):
    return lambda name: results[USUAL._replace(**explorer.presets[name])]


def roughness(result):
    """How much neighbouring pixels' weights differ. It is 2 for pure speckle."""
    images = result.Theta[1][:, 1:].reshape(-1, 20, 20)
    return np.diff(images).var() / images.var()


def test_it_learns_from_the_lessons_training_digits_and_is_judged_on_its_validation_digits():
    training, validation, _ = nn.datasets.digits().split(0.6, 0.2, 0.2)
    assert np.array_equal(explorer_digits()[0].X, training.X[:1000])
    assert np.array_equal(explorer_digits()[1].X, validation.X)


def test_every_point_of_the_three_curves_is_a_network_of_its_own(results):
    assert len(results) == 12
    for design, result in results.items():
        assert nn.layer_sizes(result.Theta) == design.sizes


def test_no_penalty_fits_the_training_digits_with_speckled_weights(preset, results):
    assert preset("No penalty").training > 0.995
    assert roughness(preset("No penalty")) > 1 > roughness(results[USUAL])


@pytest.mark.parametrize("name", ["Too much penalty", "Too narrow", "Five hidden layers"])
def test_these_presets_do_worse_on_both_sets(preset, results, name):
    assert preset(name).training < results[USUAL].training - 0.05
    assert preset(name).validation < results[USUAL].validation - 0.05


def test_without_the_penalty_five_layers_fit_but_read_no_more_than_one(results):
    *_, state = architectures.comparisons(0, 25, 5)
    deep = state.results[state.chosen]
    assert deep.training > 0.98
    assert deep.validation < results[USUAL].validation


def test_twice_the_width_buys_less_than_two_points(results):
    assert results[USUAL._replace(width=50)].validation < results[USUAL].validation + 0.02


def test_a_run_that_is_overtaken_is_not_kept_as_finished():
    first = next(architectures.comparisons(1, 10, 2))
    again = next(architectures.comparisons(1, 10, 2))
    assert first.results[first.chosen].training == again.results[again.chosen].training < 0.5
