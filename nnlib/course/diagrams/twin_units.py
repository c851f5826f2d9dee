"""Lesson 06: two hidden units with the same weights get the same activation and the same error."""

import numpy as np

import nnlib as nn
from nnlib.course.drawing import palette
from nnlib.course.drawing.box import Box
from nnlib.course.drawing.network import NetworkSketch
from nnlib.course.indexing import activation_row
from nnlib.course.still import Drawing
from nnlib.gradients import errors
from nnlib.language import tr
from nnlib.symbols import number, subscript

SIZES = [2, 2, 1]
X, Y = np.array([[1.0, -2.0]]), np.array([[0.0]])


def diagram() -> Drawing:
    sheet = Drawing(tr("With every weight at 1, both hidden units get the same a and δ"), 270)
    Theta = {l: np.ones(shape) for l, shape in nn.weight_shapes(SIZES).items()}
    _, a = nn.forward(Theta, X)
    delta = errors(Theta, a, Y)
    titles = tr("Same weights in: the same activation"), tr("Same weights out: the same error")
    halves = [(30, "a", a, palette.ACTIVATION), (460, "δ", delta, palette.ERROR)]
    for (left, letter, values, colour), title in zip(halves, titles, strict=True):
        box = Box(left, 36, 350, 196)
        sheet.heading(box, title)
        network = NetworkSketch(sheet.page, box, SIZES, radius=27)
        network.edges(Theta)
        for l, unit in network.places:
            if unit == 0:
                network.unit(l, unit, "1", size=15)
            elif l == 1:
                network.unit(l, unit, f"x{subscript(unit)}={number(X[0, unit - 1], 0)}")
            else:
                row = activation_row(l, unit, len(SIZES)) if letter == "a" else unit - 1
                network.unit(l, unit, number(values[l][row, 0]), colour, lit=l == 2, size=15)
        way = (left + 60, 254), (left + 290, 254)
        sheet.page.arrow(*(way if letter == "a" else way[::-1]), colour)
        sheet.page.text(left + 175, 254, f" {letter} ", colour, 16, behind=palette.PAPER)
    return sheet
