"""A sketch of a network: circles in columns, joined by their weights."""

from collections.abc import Collection, Sequence

import numpy as np

from nnlib.arrays import Weights
from nnlib.course.drawing.box import Box
from nnlib.course.drawing.palette import FAINT, HIGHLIGHT, INK, MUTED, PAPER, sign_colour
from nnlib.course.drawing.pen import Pen

Edge = tuple[int, int, int]  # (l, i, j) is Θᵢⱼ⁽ˡ⁾, from unit j of layer l to unit i of the next


class NetworkSketch:
    """Units are numbered as in the course: 0 is the bias unit, and the others count from 1."""

    def __init__(
        self, pen: Pen, box: Box, sizes: Sequence[int], radius: float = 19, biases: bool = True
    ) -> None:
        self.page, self.radius, self.L = pen.page, radius, len(sizes)
        self.places: dict[tuple[int, int], tuple[float, float]] = {}
        columns = np.linspace(box.x + radius, box.right - radius, self.L)
        layers = [range(0 if biases else 1, size + 1) for size in sizes[:-1]]
        layers.append(range(1, sizes[-1] + 1))
        spacing = (box.height - 2 * radius) / max(max(map(len, layers)) - 1, 1)
        for l, units in enumerate(layers, 1):
            top = box.centre[1] - spacing * (len(units) - 1) / 2
            for row, unit in enumerate(units):
                self.places[l, unit] = float(columns[l - 1]), top + spacing * row

    def all_edges(self) -> list[Edge]:
        return [(l, i, j) for l, j in self.places for to, i in self.places if to == l + 1 and i]

    def along(self, edge: Edge, share: float = 0.5) -> tuple[float, float]:
        """A point on an edge, for its label."""
        l, i, j = edge
        (x0, y0), (x1, y1) = self.places[l, j], self.places[l + 1, i]
        return x0 + share * (x1 - x0), y0 + share * (y1 - y0)

    def edges(
        self, Theta: Weights | None = None, lit: Collection[Edge] = (), heavy: float = 3
    ) -> None:
        """Width shows size, up to `heavy`; negative is dashed. Beside `lit` ones, others fade."""
        for edge in sorted(self.all_edges(), key=lambda edge: edge in lit):
            l, i, j = edge
            x, y = zip(self.places[l, j], self.places[l + 1, i], strict=True)
            if edge in lit:
                self.page.line(x, y, HIGHLIGHT, 11)
            if Theta is None:
                self.page.line(x, y, INK if edge in lit else MUTED, 1)
                continue
            weight = Theta[l][i - 1, j]
            colour = FAINT if lit and edge not in lit else sign_colour(weight)
            self.page.line(x, y, colour, 0.8 + 3 * min(abs(weight) / heavy, 1), weight < 0)

    def unit(
        self,
        l: int,
        unit: int,
        label: str = "",
        colour: str = INK,
        lit: bool = False,
        size: float = 13,
    ) -> None:
        x, y = self.places[l, unit]
        ring = MUTED if unit == 0 else colour
        self.page.dots(x, y, HIGHLIGHT if lit else PAPER, 2 * self.radius, edge=ring, width=1.6)
        self.page.text(x, y, label, ring, size)
