"""Lesson 01: the parts of a neuron, with their names."""

from nnlib.course.drawing import palette
from nnlib.course.drawing.box import Box
from nnlib.course.drawing.network import NetworkSketch
from nnlib.course.still import Drawing
from nnlib.language import tr
from nnlib.symbols import subscript


def diagram() -> Drawing:
    sheet = Drawing(tr("Three inputs are weighted and added up to z, and g turns z into a"), 250)
    page = sheet.page
    neuron = NetworkSketch(page, Box(150, 14, 330, 196), [2, 1], radius=28)
    neuron.edges()
    for j, name in enumerate([tr("bias unit"), tr("input"), tr("input")]):
        neuron.unit(1, j, f"x{subscript(j)}" if j else "x₀=1", size=16)
        page.text(140, neuron.places[1, j][1], name, palette.MUTED, 15, "right")
        x, y = neuron.along((1, 1, j), 0.45)
        page.text(x, y, f"θ{subscript(j)}", palette.POSITIVE, 18, behind=palette.PAPER)
    neuron.unit(2, 1, "z", size=18)
    x, y = neuron.places[2, 1]
    page.arrow((x + 28, y), (x + 192, y))
    page.text(x + 110, y - 18, "g", size=18)
    page.dots(x + 220, y, palette.PAPER, 56, edge=palette.ACTIVATION, width=1.6)
    page.text(x + 220, y, "a", palette.ACTIVATION, 18)
    names = {-150: tr("weights"), 0: tr("weighted sum"), 115: tr("sigmoid"), 220: tr("activation")}
    for offset, name in names.items():
        page.text(x + offset, 225, name, palette.MUTED, 15)
    return sheet
