"""Rows of 400 numbers, drawn as the 20 × 20 pictures that they are."""

import numpy as np

from nnlib.arrays import Array
from nnlib.course.drawing.box import Box
from nnlib.course.drawing.palette import FAINT, GREYS, WEIGHT_SHADES, paint
from nnlib.course.drawing.pen import Pen
from nnlib.datasets.pictures import SIDE


def draw_pixels(pen: Pen, box: Box, x: Array) -> None:
    pen.image(paint(x.reshape(SIDE, SIDE), GREYS), box)
    pen.rectangle(box, edge=FAINT)


def draw_pixel_weights(pen: Pen, box: Box, weights: Array) -> None:
    """One hidden unit's weights, each at its pixel's place, scaled to the largest of them."""
    limit = max(float(np.abs(weights).max()), 0.01)  # a unit that has faded away stays grey
    pen.image(paint(weights.reshape(SIDE, SIDE), WEIGHT_SHADES, -limit, limit), box)
    pen.rectangle(box, edge=FAINT)
