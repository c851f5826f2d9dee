"""Lesson 03: every output of every example has a cost of its own."""

import numpy as np

from nnlib.course.drawing import palette
from nnlib.course.drawing.matrix import draw_matrix
from nnlib.course.still import Drawing
from nnlib.language import tr
from nnlib.symbols import number

Y = np.array([[1, 0, 0], [0, 1, 0]])
H = np.array([[0.8, 0.1, 0.3], [0.7, 0.5, 0.1]])


def diagram() -> Drawing:
    sheet = Drawing(tr("Two examples with three outputs each give six costs"), 165)
    page, cell = sheet.page, (58, 38)
    costs = -np.log(np.where(Y, H, 1 - H))
    ones = [(row, column) for row, column in np.argwhere(Y)]
    grids = [
        (115, Y, tr("labels Y"), palette.INK, 0),
        (320, H, tr("outputs H"), palette.ACTIVATION, 1),
        (550, costs, tr("costs"), palette.INK, 2),
    ]
    for x, values, name, colour, digits in grids:
        box = draw_matrix(page, (x, 36), values, name, colour, ones, cell, digits, 16)
        for k in range(Y.shape[1]):
            page.text(x + cell[0] * (k + 0.5), box.bottom + 14, f"k = {k + 1}", palette.MUTED)
    page.arrow((504, 74), (540, 74))
    page.text(785, 23, tr("sum"), size=17)
    for row, total in enumerate(costs.sum(axis=1)):
        y = 36 + cell[1] * (row + 0.5)
        page.text(103, y, tr("example {i}", i=row + 1), palette.MUTED, 15, "right")
        page.text(785, y, number(total), size=16)
    mean = tr("mean: {mean}", mean=number(costs.sum() / len(Y)))
    page.text(803, 150, mean, size=16, align="right", bold=True)
    return sheet
