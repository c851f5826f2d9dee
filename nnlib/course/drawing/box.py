"""Rectangles on the page, in CSS pixels from its top left corner."""

import math
from typing import NamedTuple


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    def grown(self, margin: float) -> "Box":
        x, y, width, height = self
        return Box(x - margin, y - margin, width + 2 * margin, height + 2 * margin)

    def tiles(self, n: int, gap: float = 4) -> list["Box"]:
        """The `n` largest equal squares that fit, row by row, centred from left to right."""

        def side(columns: int) -> float:
            rows = math.ceil(n / columns)
            return min((self.width + gap) / columns, (self.height + gap) / rows) - gap

        columns = max(range(1, n + 1), key=side)
        size = side(columns)
        left = self.x + (self.width + gap - columns * (size + gap)) / 2
        return [
            Box(left + i % columns * (size + gap), self.y + i // columns * (size + gap), size, size)
            for i in range(n)
        ]
