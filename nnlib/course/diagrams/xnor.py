"""Lesson 02: XNOR from three gates, beside the corners that each gate picks out."""

import numpy as np

import nnlib as nn
from nnlib.course.drawing import palette, plane
from nnlib.course.drawing.box import Box
from nnlib.course.drawing.network import NetworkSketch
from nnlib.course.drawing.pen import Axis
from nnlib.course.drawing.plane import CORNERS
from nnlib.course.still import Drawing
from nnlib.language import tr
from nnlib.symbols import number, subscript, symbol

THETA = {1: np.array([[-15, 10, 10], [5, -10, -10]]), 2: np.array([[-5, 10, 10]])}


def diagram() -> Drawing:
    sheet = Drawing(tr("An AND unit and a NOR unit feed an OR unit, which gives XNOR"), 270)
    page = sheet.page
    network = NetworkSketch(page, Box(8, 20, 350, 230), [2, 2, 1], radius=23)
    network.edges(THETA, heavy=20)
    for l, i, j in network.all_edges():
        weight, share = THETA[l][i - 1, j], 0.5 if l == 2 or i == j else 0.27
        x, y = network.along((l, i, j), share)
        page.text(x, y, number(weight, 0), palette.sign_colour(weight), 14, behind=palette.PAPER)
    gates = {(2, 1): "AND", (2, 2): "NOR", (3, 1): "OR"}
    for l, unit in network.places:
        name = gates.get((l, unit), f"x{subscript(unit)}" if unit else "1")
        network.unit(l, unit, name, palette.ACTIVATION if l > 1 else palette.INK, size=14)

    x1, x2 = (Axis(-0.4, 1.4, name, ticks=[0, 1]) for name in ("x₁", "x₂"))
    before = sheet.plot(Box(425, 50, 165, 165), tr("Inputs: two lines"), x1, x2)
    a1, a2 = (Axis(-0.4, 1.4, symbol("a", 2, i), ticks=[0, 1]) for i in (1, 2))
    after = sheet.plot(Box(660, 50, 165, 165), tr("Hidden layer: one line"), a1, a2)
    _, a = nn.forward(THETA, CORNERS)
    said = nn.predict(THETA, CORNERS)
    plane.draw_decision(before, THETA)
    plane.draw_examples(before, CORNERS, said, 16)
    plane.draw_decision(after, {1: THETA[2]})
    plane.draw_examples(after, a[2][1:].T, said, 16)
    after.text(0, 0, "×2", nudge=(0, 20))
    return sheet
