"""Draws lines, dots, text and images in the coordinates of one part of a picture."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

import numpy as np
from contourpy import FillType, LineType, SerialContourGenerator, ZInterp
from matplotlib.path import Path
from numpy.typing import ArrayLike

from nnlib.arrays import Array
from nnlib.course.drawing.box import Box
from nnlib.course.drawing.lettering import CAPITAL_HEIGHT, text_width, wrap
from nnlib.course.drawing.palette import HIGHLIGHT, INK, PAPER
from nnlib.course.drawing.surface import Ink, Lettering, Surface

Align = Literal["left", "centre", "right"]
_SHARE_BEFORE = {"left": 0.0, "centre": 0.5, "right": 1.0}
_CONTOURS: dict[str, Any] = {
    "corner_mask": False,
    "line_type": LineType.ChunkCombinedNan,
    "fill_type": FillType.OuterOffset,
    "quad_as_tri": False,
    "z_interp": ZInterp.Linear,
}
_FAR = 1e5  # Agg takes time in proportion to a dashed line's length, seen or not


class Span(NamedTuple):
    """Part of a line of text, with a colour of its own."""

    text: str
    colour: str = INK
    lit: bool = False


@dataclass(frozen=True)
class Axis:
    """The values at the left and right, or at the bottom and top, of a pen's box."""

    low: float
    high: float
    label: str = ""
    log: bool = False
    ticks: Sequence[float] | dict[float, str] | None = None

    def share(self, values: ArrayLike) -> Array:
        """How far along the axis each value lies, from 0 to 1."""
        values, low, high = np.asarray(values, float), self.low, self.high
        if self.log:
            values, low, high = np.log(np.maximum(values, 1e-300)), np.log(low), np.log(high)
        return (values - low) / (high - low)


class Pen:
    """Positions are in the axes' values, or in page pixels without axes. Sizes are in pixels.

    Marks are cut off at the edge of the box. Text is not.
    """

    def __init__(self, surface: Surface, box: Box, axes: tuple[Axis, Axis] | None = None) -> None:
        self.surface, self.box, self.axes = surface, box, axes
        self._clip = box if axes else None

    @property
    def page(self) -> "Pen":
        return Pen(self.surface, Box(0, 0, self.surface.width, self.surface.height))

    def within(self, box: Box, x: Axis, y: Axis) -> "Pen":
        """A pen for a part of the page that needs no ticks, or that moves between frames."""
        return Pen(self.surface, box, (x, y))

    def place(self, x: ArrayLike, y: ArrayLike) -> Array:
        """Page pixels, with a row for each point."""
        if self.axes:
            x = self.box.x + self.box.width * self.axes[0].share(x)
            y = self.box.bottom - self.box.height * self.axes[1].share(y)
        points = np.empty((np.broadcast(x, y).size, 2))
        points[:, 0], points[:, 1] = x, y
        return points.clip(-_FAR, _FAR) if self.axes else points

    def line(
        self,
        x: ArrayLike,
        y: ArrayLike,
        colour: str = INK,
        width: float = 2,
        dashed: bool = False,
        alpha: float = 1,
    ) -> None:
        """NaN leaves a gap."""
        ink = Ink(colour, None, width, dashed, alpha)
        self.surface.path(Path(self.place(x, y)), ink, self._clip)

    def area(self, x: ArrayLike, y: ArrayLike, fill: str, alpha: float = 1) -> None:
        """A filled polygon."""
        self.surface.path(Path(self.place(x, y)), Ink(fill=fill, alpha=alpha), self._clip)

    def bar(self, x0: float, x1: float, y0: float, y1: float, fill: str, alpha: float = 1) -> None:
        self.area([x0, x1, x1, x0], [y0, y0, y1, y1], fill, alpha)

    def rectangle(
        self, box: Box, fill: str | None = None, edge: str | None = None, width: float = 1
    ) -> None:
        """`box` is in page pixels."""
        corners = [(box.x, box.y), (box.right, box.y), (box.right, box.bottom), (box.x, box.bottom)]
        self.surface.path(Path([*corners, corners[0]], closed=True), Ink(edge, fill, width))

    def dots(
        self,
        x: ArrayLike,
        y: ArrayLike,
        fill: str | None = INK,
        size: float = 8,
        marker: str = "o",
        edge: str | None = PAPER,
        width: float = 0.8,
    ) -> None:
        clip = self._clip and self._clip.grown(size / 2 + width)  # a dot on the edge shows whole
        self.surface.markers(self.place(x, y), marker, size, Ink(edge, fill, width), clip)

    def arrow(
        self, start: Sequence[float], end: Sequence[float], colour: str = INK, width: float = 2
    ) -> None:
        tail, tip = self.place([start[0], end[0]], [start[1], end[1]])
        back = (tail - tip) / max(np.hypot(*(tail - tip)), 1) * (5 + 2 * width)
        side = 0.45 * back[::-1] * (1, -1)
        self.surface.path(Path([tail, tip + back]), Ink(colour, None, width))
        self.surface.path(Path([tip, tip + back + side, tip + back - side]), Ink(fill=colour))

    def image(self, rgb: Array, box: Box | None = None, smooth: bool = False) -> None:
        """Fill `box`, or the pen's own, with colours from `palette.paint`. Row 0 is the top."""
        self.surface.pixels(rgb, box or self.box, smooth)

    def contour(self, values: Array, level: float, colour: str = INK, width: float = 2) -> None:
        """Where `values`, laid over the box as `image` lays them, cross `level`."""
        x, y = np.indices(values.shape, float)[::-1]
        # `contour_generator` would take longer to check its arguments than this takes to run.
        lines = SerialContourGenerator(x, y, values, np.isnan(values), **_CONTOURS).lines(level)[0][
            0
        ]
        if lines is not None:
            cell = np.divide(self.box[2:], values.shape[::-1])
            points = (np.asarray(lines) + 0.5) * cell + self.box[:2]
            self.surface.path(Path(points), Ink(colour, None, width))

    def text(
        self,
        x: float,
        y: float,
        text: str | Sequence[Span],
        colour: str = INK,
        size: float = 13,
        align: Align = "centre",
        bold: bool = False,
        behind: str | None = None,
        nudge: tuple[float, float] = (0, 0),
    ) -> Box:
        """One line with its middle at height `y`, moved by `nudge` pixels. Returns its box."""
        spans = [Span(text, colour)] if isinstance(text, str) else text
        widths = [text_width(span.text, size, bold) for span in spans]
        if self.axes:
            x, y = self.place(x, y)[0]
        x, y = x + nudge[0] - sum(widths) * _SHARE_BEFORE[align], y + nudge[1]
        box = Box(x, y - size / 2, sum(widths), size)
        if behind:
            self.rectangle(box.grown(2), behind)
        for span, width in zip(spans, widths, strict=True):
            if span.lit:
                self.rectangle(Box(x, y - 0.85 * size, width, 1.7 * size), HIGHLIGHT)
            baseline = y + size * CAPITAL_HEIGHT / 2
            self.surface.text(x, baseline, span.text, Lettering(size, span.colour, bold))
            x += width
        self.surface.labels.append(("".join(span.text for span in spans), box))
        return box

    def upright_text(self, x: float, y: float, text: str, colour: str = INK) -> None:
        """Reading from the bottom up, centred on a point in page pixels."""
        size = 13
        length, style = text_width(text, size), Lettering(size, colour, upright=True)
        self.surface.text(x + size * CAPITAL_HEIGHT / 2, y + length / 2, text, style)
        self.surface.labels.append((text, Box(x - size / 2, y - length / 2, size, length)))

    def paragraph(
        self, x: float, y: float, width: float, text: str, colour: str = INK, size: float = 13
    ) -> None:
        """Wrapped text, in page pixels. `y` is the middle of the first line."""
        for row, line in enumerate(wrap(text, width, size)):
            self.page.text(x, y + 1.45 * size * row, line, colour, size, "left")
