"""The example network's diagram, in which each unit shows its a above its δ."""

from collections.abc import Collection

import numpy as np

from nnlib.course.drawing import palette
from nnlib.course.drawing.box import Box
from nnlib.course.drawing.network import Edge, NetworkSketch
from nnlib.course.drawing.pen import Pen
from nnlib.course.explorers.stepper.numbers import Phase, Snapshot, activation
from nnlib.course.worked_example import SIZES, THETA, L
from nnlib.language import tr
from nnlib.symbols import number, subscript, symbol

RADIUS = 31
BIAS_RADIUS = 16
_FADE_ALL = [(0, 0, 0)]  # beside a lit edge the others fade, and there is no such edge
_HALF_TURN = np.linspace(0, np.pi, 24)

Place = tuple[str, int, int]  # a letter, a layer and a unit


class Units(NetworkSketch):
    def __init__(self, pen: Pen, box: Box) -> None:
        super().__init__(pen, box, SIZES, RADIUS)
        x = self.places[L, 1][0]
        for k in range(1, SIZES[-1] + 1):  # level with the other layers' units, to leave a corner
            self.places[L, k] = x, self.places[1, k][1]
        self.page.text(x, box.y + 20, tr("activation a"), palette.ACTIVATION, 15)
        self.page.line([x - RADIUS, x + RADIUS], box.y + 32, palette.FAINT, 1)
        self.page.text(x, box.y + 44, tr("error δ"), palette.ERROR, 15)
        for l in range(1, L + 1):
            label = tr("layer {l}", l=l)
            self.page.text(self.places[l, 1][0], box.bottom + 11, label, palette.MUTED, 13)

    def draw(self, now: Snapshot, edges: Collection[Edge], lit: Collection[Place | None]) -> None:
        phase = now.step.phase
        self.edges(THETA, edges if edges or phase is Phase.START else _FADE_ALL, heavy=4)
        for edge in edges:
            self._annotate(edge, phase)
        for l, unit in self.places:
            if unit == 0:
                self._bias_unit(l, ("a", l, 0) in lit)
            else:
                self._unit(now, l, unit, lit)
        for k, y in enumerate(now.y[:, 0] if now.step.example else [], 1):
            x, level = self.places[L, k]
            behind = palette.HIGHLIGHT if ("y", L, k) in lit else None
            label = f"y{subscript(k)} = {y:g}"
            self.page.text(x + RADIUS + 8, level, label, size=16, align="left", behind=behind)

    def _annotate(self, edge: Edge, phase: Phase) -> None:
        """An arrow for the way that the numbers flow, and the weight where it is used."""
        l, i, j = edge
        weight, backward = THETA[l][i - 1, j], phase is Phase.HIDDEN_ERROR
        colour = palette.sign_colour(weight)
        if backward or phase is Phase.FORWARD:
            tail, tip = (0.3, 0.2) if backward else (0.7, 0.8)
            self.page.arrow(self.along(edge, tail), self.along(edge, tip), colour, 4.5)
        if phase is not Phase.ADD:
            x, y = self.along(edge, 0.6 if backward else 0.42)
            self.page.dots(x, y, palette.HIGHLIGHT, 32, edge=None)
            self.page.text(x, y, number(weight, 0), colour, 17)

    def _bias_unit(self, l: int, lit: bool) -> None:
        x, y = self.places[l, 0]
        fill = palette.HIGHLIGHT if lit else palette.PAPER
        self.page.dots(x, y, fill, 2 * BIAS_RADIUS, edge=palette.MUTED, width=1.4)
        self.page.text(x, y, "1", palette.ACTIVATION, 16)

    def _unit(self, now: Snapshot, l: int, unit: int, lit: Collection[Place | None]) -> None:
        x, y = self.places[l, unit]
        a = activation(now, l, unit) if l in now.a else None
        if l == 1:  # an input has no error
            fill = palette.HIGHLIGHT if ("a", l, unit) in lit else palette.PAPER
            self.page.dots(x, y, fill, 2 * RADIUS, edge=palette.INK, width=1.4)
            self._value(x, y, a, symbol("a", l, unit), palette.ACTIVATION)
            return
        delta = now.delta[l][unit - 1, 0] if l in now.delta else None
        self.page.dots(x, y, palette.PAPER, 2 * RADIUS, edge=None)
        halves = ("a", a, palette.ACTIVATION, -1), ("δ", delta, palette.ERROR, 1)
        for letter, value, colour, side in halves:
            if (letter, l, unit) in lit:
                across, down = RADIUS * np.cos(_HALF_TURN), RADIUS * np.sin(_HALF_TURN)
                self.page.area(x + across, y + side * down, palette.HIGHLIGHT)
            self._value(x, y + side * 12, value, symbol(letter, l, unit), colour)
        self.page.line([x - RADIUS, x + RADIUS], y, palette.FAINT, 1)
        self.page.dots(x, y, None, 2 * RADIUS, edge=palette.INK, width=1.4)

    def _value(self, x: float, y: float, value: float | None, name: str, colour: str) -> None:
        """A number, or its name for as long as it is unknown."""
        if value is None:
            self.page.text(x, y, name, palette.MUTED, 14)
        else:
            self.page.text(x, y, number(value), colour, 16)
