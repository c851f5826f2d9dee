"""Lesson 07: a picture goes in, and each class has an output unit of its own."""

import nnlib as nn
from nnlib.course.drawing import palette
from nnlib.course.drawing.box import Box
from nnlib.course.drawing.network import NetworkSketch
from nnlib.course.drawing.pixels import draw_pixels
from nnlib.course.still import Drawing
from nnlib.language import tr
from nnlib.symbols import subscript

CAR = 1


def diagram() -> Drawing:
    alt = tr("A picture of a car feeds a network with four outputs. Only the second should be 1")
    sheet = Drawing(alt, 262)
    page, data = sheet.page, nn.datasets.road_users()
    draw_pixels(page, Box(10, 58, 120, 120), data.X[data.y == CAR][0])
    page.arrow((138, 118), (170, 118))
    network = NetworkSketch(page, Box(178, 6, 330, 224), [6, 5, 4], radius=16, biases=False)
    network.edges()
    for l, unit in network.places:
        if l < 3:
            network.unit(l, unit, "⋮" if unit == 3 else "", palette.MUTED)
    questions = [tr("a pedestrian?"), tr("a car?"), tr("a motorcycle?"), tr("a truck?")]
    page.text(680, 22, tr("class"), palette.MUTED, 15)
    page.text(770, 22, tr("label y"), palette.MUTED, 15)
    for k, question in enumerate(questions):
        network.unit(3, k + 1, f"h{subscript(k + 1)}", palette.ACTIVATION, lit=k == CAR, size=15)
        x, y = network.places[3, k + 1]
        page.text(x + 28, y, question, size=16, align="left")
        page.text(680, y, str(k), palette.MUTED, 16)
        page.text(770, y, str(int(k == CAR)), size=18, bold=k == CAR)
    for l, name in enumerate([tr("400 inputs"), tr("25 hidden units"), tr("4 outputs")], 1):
        page.text(network.places[l, 1][0], 248, name, palette.MUTED, 15)
    page.text(70, 248, tr("20 × 20 pixels"), palette.MUTED, 15)
    return sheet
