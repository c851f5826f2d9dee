import numpy as np

from nnlib.course.drawing.palette import WEIGHT_SHADES, paint


def test_a_larger_weight_is_darker_so_its_sign_shows_without_colour():
    greys = paint(np.linspace(-1, 1, 21), WEIGHT_SHADES, -1, 1) @ [0.299, 0.587, 0.114]
    assert np.all(np.diff(greys) < 0)
    assert greys[0] - 80 > greys[10] > greys[-1] + 80
