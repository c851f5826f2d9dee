"""Lesson 04: one hidden unit collects the errors of the two units that it feeds."""

from nnlib.course.drawing import palette
from nnlib.course.drawing.box import Box
from nnlib.course.drawing.network import NetworkSketch
from nnlib.course.still import Drawing
from nnlib.course.worked_example import SIZES
from nnlib.language import tr
from nnlib.symbols import symbol


def diagram() -> Drawing:
    alt = tr("Errors flow back to unit 2 of layer 2, along the two edges that leave it")
    sheet = Drawing(alt, 215)
    page = sheet.page
    network = NetworkSketch(page, Box(60, 4, 720, 186), SIZES, radius=26)
    routes = [(2, 1, 2), (2, 2, 2)]
    for l, i, j in network.all_edges():
        x, y = zip(network.places[l, j], network.places[l + 1, i], strict=True)
        page.line(x, y, palette.FAINT, 1)
    for edge in routes:
        page.arrow(network.along(edge, 1), network.along(edge, 0.12), palette.ERROR, 3)
        name = symbol("Θ", *edge)
        page.text(*network.along(edge, 0.62), name, size=18, behind=palette.PAPER)
    for l, unit in network.places:
        if (l, unit) in [(2, 2), (3, 1), (3, 2)]:
            network.unit(l, unit, symbol("δ", l, unit), palette.ERROR, l == 2, 18)
        else:
            network.unit(l, unit, "" if unit else "1", palette.MUTED)
        if unit == 1:
            page.text(network.places[l, 1][0], 204, tr("layer {l}", l=l), palette.MUTED, 14)
    return sheet
