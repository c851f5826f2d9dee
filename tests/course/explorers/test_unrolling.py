import pytest

import nnlib as nn
from nnlib.course.explorers import unrolling
from nnlib.course.indexing import Entry, locate


def test_every_index_points_at_the_cell_that_unroll_read():
    Theta = nn.random_weights(unrolling.SIZES, rng=0)
    places = [locate(i, unrolling.SIZES) for i in range(231)]
    assert [Theta[p.l][p.row, p.column] for p in places] == list(nn.unroll(Theta))


def test_the_first_ten_indices_run_down_the_biases():
    assert [locate(i, unrolling.SIZES) for i in range(10)] == [Entry(i, 1, i, 0) for i in range(10)]


@pytest.mark.parametrize(
    ("name", "place", "words"),
    [
        ("Second column", Entry(10, 1, 0, 1), "from unit 1 of layer 1 to unit 1"),
        ("Second matrix", Entry(110, 2, 0, 0), "the bias of unit 1 in layer 3"),
        ("Last weight", Entry(230, 3, 0, 10), "from unit 10 of layer 3 to unit 1"),
    ],
)
def test_presets_land_on_their_cells_and_name_them(name, place, words):
    assert unrolling.explore().preset(name).state == place
    assert words in unrolling.caption(place)
