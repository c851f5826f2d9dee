"""Lesson 03: the penalty takes in every weight but the biases."""

import numpy as np

from nnlib.course.drawing import palette
from nnlib.course.drawing.box import Box
from nnlib.course.drawing.matrix import draw_matrix
from nnlib.course.drawing.network import NetworkSketch
from nnlib.course.still import Drawing
from nnlib.language import tr
from nnlib.symbols import symbol

THETA = {1: np.array([[5, 1, -2], [-4, 0, 3]]), 2: np.array([[7, 2, -1]])}


def diagram() -> Drawing:
    sheet = Drawing(tr("Every weight is penalised, except those from a bias unit: column 0"), 200)
    page = sheet.page
    network = NetworkSketch(page, Box(40, 10, 330, 180), [2, 2, 1])
    network.edges(lit=[(l, i, j) for l, i, j in network.all_edges() if j])
    for l, unit in network.places:
        network.unit(l, unit, "" if unit else "1", size=16)
    for l, x in ((1, 440), (2, 650)):
        lit = [(row, column) for row, column in np.ndindex(THETA[l].shape) if column]
        box = draw_matrix(page, (x, 50), THETA[l], symbol("Θ", l), None, lit, (52, 36), 0, 18)
        page.text(x + 26, box.bottom + 15, tr("bias"), palette.MUTED, 14)
    page.text(623, 175, tr("Only the yellow weights are penalised."), size=16)
    return sheet
