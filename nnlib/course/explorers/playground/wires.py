"""The weights between two columns of units, as lines."""

from typing import Any

import numpy as np
from matplotlib.transforms import Bbox

from nnlib.arrays import Array
from nnlib.course.drawing.box import Box
from nnlib.course.drawing.palette import sign_colour
from nnlib.course.drawing.pen import Pen

_HEAVY = 6  # a weight this large gets the widest line
_WIDTHS = (0.3, 0.7, 1.3, 2, 3)


class Wires:
    """Over 200 lines are the slowest part of a frame, so a layer's are reused until one changes."""

    def __init__(self, page: Pen) -> None:
        self._page = page
        self._drawn: dict[int, tuple[object, Any]] = {}

    def draw(self, l: int, weights: Array, sources: list[Box], targets: list[Box]) -> None:
        surface = self._page.surface
        size = np.minimum(np.abs(weights) / _HEAVY, 1) ** 0.7
        grades = (np.sign(weights) * (1 + np.rint(size * (len(_WIDTHS) - 1)))).astype(int)
        look = grades.tobytes(), sources, targets
        if l in self._drawn and self._drawn[l][0] == look:
            surface.canvas.restore_region(self._drawn[l][1])
            return
        self._draw_lines(grades, sources, targets)
        top, bottom = min(sources[0].y, targets[0].y), max(sources[-1].bottom, targets[-1].bottom)
        corners = [(sources[0].right - 3, bottom), (targets[0].x + 3, top)]
        region = surface.canvas.copy_from_bbox(Bbox(surface.to_device.transform(corners)))
        self._drawn[l] = look, region

    def _draw_lines(self, grades: Array, sources: list[Box], targets: list[Box]) -> None:
        """Lines that look alike are drawn as one, with gaps."""
        starts, ends = (np.array([box.centre[1] for box in boxes]) for boxes in (sources, targets))
        for grade in sorted(set(grades.ravel().tolist()) - {0}, key=lambda g: (abs(g), g)):
            i, j = np.nonzero(grades == grade)
            x = np.tile([sources[0].right, targets[0].x, np.nan], len(i))
            y = np.column_stack([starts[j], ends[i], ends[i]]).ravel()
            self._page.line(x, y, sign_colour(grade), _WIDTHS[abs(grade) - 1], dashed=grade < 0)
