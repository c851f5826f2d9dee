"""Lesson 04: the network that is worked by hand, with each Θ under its edges."""

from nnlib.course.drawing import palette
from nnlib.course.drawing.box import Box
from nnlib.course.drawing.matrix import draw_matrix
from nnlib.course.drawing.network import NetworkSketch
from nnlib.course.still import Drawing
from nnlib.course.worked_example import SIZES, THETA
from nnlib.language import tr
from nnlib.symbols import symbol


def diagram() -> Drawing:
    sheet = Drawing(tr("Four layers of two units, with the three matrices of weights"), 275)
    network = NetworkSketch(sheet.page, Box(60, 4, 720, 186), SIZES, radius=26)
    network.edges(THETA, heavy=4)
    for l, unit in network.places:
        network.unit(l, unit, symbol("a", l, unit) if unit else "1", palette.ACTIVATION, size=18)
    for l in THETA:
        x, _ = network.along((l, 1, 1))
        name = symbol("Θ", l)
        draw_matrix(sheet.page, (x - 69, 218), THETA[l], name, cell=(46, 26), digits=0, size=17)
    return sheet
