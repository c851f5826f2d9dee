"""A figure whose axes are drawn once, and whose moving parts are drawn over a copy of them."""

from abc import ABC, abstractmethod
from typing import Any, Generic, TypeVar

import numpy as np
from matplotlib.ticker import LogLocator, MaxNLocator
from PIL import Image

from nnlib.course.drawing.box import Box
from nnlib.course.drawing.palette import FAINT, MUTED
from nnlib.course.drawing.pen import Axis, Pen
from nnlib.course.drawing.surface import Surface
from nnlib.symbols import scientific, significant

State = TypeVar("State")

WIDTH = 840  # fits a 1280-pixel window beside JupyterLab's file browser


class Sheet:
    """A white page, with a pen for the whole of it."""

    def __init__(self, height: int, width: int = WIDTH) -> None:
        self.surface = Surface(width, height)
        self.surface.figure.draw(self.surface.renderer)
        self.page = Pen(self.surface, Box(0, 0, width, height))

    def heading(self, box: Box, title: str) -> None:
        """Says what to see in `box`. It takes the 26 pixels above it."""
        self.page.text(box.centre[0], box.y - 15, title, size=14, bold=True)

    def plot(self, box: Box, title: str, x: Axis, y: Axis, grid: bool = True) -> Pen:
        """Axes with fixed limits. Their labels take about 55 pixels at the left and 42 below."""
        pen = self.page.within(box, x, y)
        self.heading(box, title)
        left = box.x
        for value, label in _ticks(x, box.width / 70).items():
            pen.line(value, [y.low, y.high], FAINT, 0.6 if grid else 0)
            pen.text(value, y.low, label, MUTED, 12, nudge=(0, 13))
        for value, label in _ticks(y, box.height / 45).items():
            pen.line([x.low, x.high], value, FAINT, 0.6 if grid else 0)
            left = min(left, pen.text(x.low, value, label, MUTED, 12, "right", nudge=(-6, 0)).x)
        pen.rectangle(box.grown(0.5), edge=MUTED)
        self.page.text(box.centre[0], box.bottom + 31, x.label)
        self.page.upright_text(left - 12, box.centre[1], y.label)
        return pen


class Picture(Sheet, ABC, Generic[State]):
    """Whatever `__init__` draws is the backdrop of every frame. `draw` adds one state to it."""

    _backdrop: Any = None
    _backdrop_labels = 0

    @abstractmethod
    def draw(self, state: State) -> None: ...

    def wipe(self) -> None:
        """Start a new backdrop: it is whatever is drawn before the next `render`."""
        self.surface.figure.draw(self.surface.renderer)
        self.surface.labels.clear()
        self._backdrop = None

    def render(self, state: State) -> Image.Image:
        canvas = self.surface.canvas
        if self._backdrop is None:
            self._backdrop = canvas.copy_from_bbox(self.surface.figure.bbox)
            self._backdrop_labels = len(self.surface.labels)
        canvas.restore_region(self._backdrop)
        del self.surface.labels[self._backdrop_labels :]
        self.draw(state)
        return self.surface.image()


def _ticks(axis: Axis, room: float) -> dict[float, str]:
    if isinstance(axis.ticks, dict):
        return axis.ticks
    values: Any = axis.ticks
    if values is None:
        most = max(round(room), 2)
        locator = LogLocator(numticks=most + 1) if axis.log else MaxNLocator(most, steps=[1, 2, 5])
        values = locator.tick_values(*sorted((axis.low, axis.high)))
        values = values[np.abs(axis.share(values) - 0.5) < 0.501]
    return {value: _tick_label(value, axis.log) for value in values}


def _tick_label(value: float, log: bool) -> str:
    if log and not 0.001 <= value <= 1000:
        return scientific(value, 0)
    return significant(round(value, 10))
