"""Matrices as grids of numbers."""

from collections.abc import Container

import numpy as np

from nnlib.arrays import Array
from nnlib.course.drawing.box import Box
from nnlib.course.drawing.palette import HIGHLIGHT, INK, MUTED, sign_colour
from nnlib.course.drawing.pen import Pen
from nnlib.symbols import number


def cell_box(box: Box, shape: tuple[int, ...], row: int, column: int) -> Box:
    width, height = box.width / shape[1], box.height / shape[0]
    return Box(box.x + column * width, box.y + row * height, width, height)


def draw_matrix(
    pen: Pen,
    corner: tuple[float, float],
    values: Array,
    name: str = "",
    colour: str | None = None,
    lit: Container[tuple[int, int]] = (),
    cell: tuple[float, float] = (46, 22),
    digits: int = 2,
    size: float = 13,
) -> Box:
    """Numbers in `colour`, or coloured by sign, under their `name`. Returns the grid's box.

    A vector is a column, NaN is a cell not filled in yet, and `lit` holds (row, column) pairs.
    """
    page, values = pen.page, np.reshape(values, (len(values), -1))
    box = Box(*corner, cell[0] * values.shape[1], cell[1] * len(values))
    for (row, column), value in np.ndenumerate(values):
        place = cell_box(box, values.shape, row, column)
        if (row, column) in lit:
            page.rectangle(place, HIGHLIGHT)
        if np.isnan(value):
            page.text(*place.centre, "·", MUTED, size)
        else:
            page.text(*place.centre, number(value, digits), colour or sign_colour(value), size)
    for edge, inwards in ((box.x, 4), (box.right, -4)):
        across = [edge + inwards, edge, edge, edge + inwards]
        page.line(across, [box.y, box.y, box.bottom, box.bottom], MUTED, 1.2)
    if name:
        page.text(box.centre[0], box.y - 13, name, colour or INK, size + 1)
    return box
