"""Lesson 02: a 3-3-1 network, with the names of its layers, units and weights."""

from nnlib.course.drawing import palette
from nnlib.course.drawing.box import Box
from nnlib.course.drawing.network import NetworkSketch
from nnlib.course.still import Drawing
from nnlib.language import tr
from nnlib.symbols import subscript, symbol


def diagram() -> Drawing:
    sheet = Drawing(tr("Three inputs feed three hidden units, which feed one output unit"), 280)
    page = sheet.page
    network = NetworkSketch(page, Box(170, 6, 520, 236), [3, 3, 1], radius=25)
    network.edges()
    for l, unit in network.places:
        name = f"x{subscript(unit)}" if l == 1 else symbol("a", l, unit)
        colour = palette.INK if l == 1 else palette.ACTIVATION
        network.unit(l, unit, name if unit else "1", colour, size=16)
    page.text(160, network.places[1, 0][1], tr("bias unit"), palette.MUTED, 15, "right")
    x, y = network.places[3, 1]
    page.text(x + 34, y, "= h", palette.ACTIVATION, 18, "left")
    for l, name in enumerate(
        [tr("layer 1: input"), tr("layer 2: hidden"), tr("layer 3: output")], 1
    ):
        page.text(network.places[l, 1][0], 263, name, size=15)
    for l in (1, 2):
        page.text(network.along((l, 1, 1))[0], 22, symbol("Θ", l), palette.POSITIVE, 20)
    return sheet
