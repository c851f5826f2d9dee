"""An explorer rebuilt the usual way: `ipywidgets.interact`, with a new pyplot figure at each move.

The figure has the same marks as ordinary matplotlib artists, on one Axes with no layout engine.
That is less work than a figure written by hand would be, so the comparison favours `interact`.
"""

from collections.abc import Callable
from contextlib import ExitStack
from inspect import isgenerator
from typing import Any
from unittest.mock import patch

import ipywidgets
import matplotlib.pyplot as plt
from matplotlib.patches import PathPatch
from matplotlib.path import Path
from matplotlib_inline.backend_inline import set_matplotlib_formats

from nnlib.arrays import Array
from nnlib.course.drawing.box import Box
from nnlib.course.drawing.surface import DOTS_PER_INCH, Ink, Lettering, Surface
from nnlib.course.live import Explorer

_FOR_GOOD = ExitStack()


class Recorder(Surface):
    """Keeps each mark as a function that adds it to an Axes."""

    def __init__(self, width: int, height: int) -> None:
        super().__init__(width, height)
        self.marks: list[Callable[[Any], Any]] = []

    def path(self, path: Path, ink: Ink, clip: Box | None = None) -> None:
        style: Any = {"ec": ink.edge or "none", "fc": ink.fill or "none", "lw": ink.width}
        style |= {"ls": "--" if ink.dashed else "-", "alpha": ink.alpha}
        self.marks.append(lambda axes: axes.add_artist(PathPatch(path, **style)))

    def markers(self, points: Array, marker: str, size: float, ink: Ink, clip: Box | None) -> None:
        style = {"ms": size, "mfc": ink.fill or "none", "mec": ink.edge or "none", "mew": ink.width}
        self.marks.append(lambda axes: axes.plot(*points.T, marker, **style)[0])

    def text(self, x: float, baseline: float, text: str, lettering: Lettering) -> None:
        style = {"size": lettering.size, "c": lettering.colour, "rotation": 90 * lettering.upright}
        self.marks.append(lambda axes: axes.text(x, baseline, text, **style))

    def pixels(self, rgb: Array, box: Box, smooth: bool) -> None:
        style = {"extent": (box.x, box.right, box.bottom, box.y), "aspect": "auto"}
        method = "bilinear" if smooth else "nearest"
        self.marks.append(lambda axes: axes.imshow(rgb, interpolation=method, **style))


def interact(explore: Callable[[], Explorer[Any]]) -> Any:
    set_matplotlib_formats("retina")
    with patch("nnlib.course.drawing.picture.Surface", Recorder):
        explorer = explore()
    surface: Any = explorer.picture.surface
    drawn = len(surface.marks)
    explorer.picture.draw(explorer.state)
    backdrop = surface.marks[: 2 * drawn - len(surface.marks)]

    def redraw(**_values: Any) -> None:
        result = explorer.compute(**explorer.values)
        *_, state = result if isgenerator(result) else [result]
        surface.marks = list(backdrop)
        explorer.picture.draw(state)
        size = surface.width / DOTS_PER_INCH, surface.height / DOTS_PER_INCH
        figure = plt.figure(figsize=size, dpi=DOTS_PER_INCH, layout="none")
        axes = figure.add_axes((0, 0, 1, 1), xlim=(0, surface.width), ylim=(surface.height, 0))
        axes.set_axis_off()
        for mark in surface.marks:
            mark(axes).set(zorder=1, clip_on=True)
        plt.show()
        print(explorer.caption(state))

    _FOR_GOOD.enter_context(explorer.as_one_move())  # so the explorer itself never redraws
    widgets = {name: c.widget for name, c in explorer.controls.items() if c.ends()}
    return ipywidgets.interactive(redraw, **widgets)
