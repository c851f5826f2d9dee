"""The four marks that every picture is made of, put straight onto matplotlib's Agg renderer."""

from functools import cache, lru_cache
from typing import Any, NamedTuple

import numpy as np
from matplotlib.backend_bases import GraphicsContextBase
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.colors import to_rgba
from matplotlib.figure import Figure
from matplotlib.markers import MarkerStyle
from matplotlib.path import Path
from matplotlib.transforms import Affine2D, Bbox
from PIL import Image

from nnlib.arrays import Array
from nnlib.course.drawing.box import Box
from nnlib.course.drawing.lettering import outline

SHARPNESS = 2  # device pixels for each CSS pixel
DOTS_PER_INCH = 72  # so that a point is a CSS pixel


class Ink(NamedTuple):
    edge: str | None = None
    fill: str | None = None
    width: float = 1
    dashed: bool = False
    alpha: float = 1


class Lettering(NamedTuple):
    size: float
    colour: str
    bold: bool = False
    upright: bool = False  # reading from the bottom up


@cache
def _marker_path(marker: str) -> Path:
    style = MarkerStyle(marker)
    return style.get_path().transformed(style.get_transform())


@lru_cache(maxsize=1024)
def _style(ink: Ink, clip: Box | None, page_height: int) -> tuple[GraphicsContextBase, Any]:
    style = GraphicsContextBase()
    style.set_snap(False)
    style.set_linewidth(ink.width if ink.edge else 0)
    if ink.edge:
        style.set_foreground(to_rgba(ink.edge, ink.alpha))
    if ink.dashed:
        style.set_dashes(0, [4 + ink.width, 3 + ink.width / 2])
    if clip:
        corners = [[clip.x, page_height - clip.bottom], [clip.right, page_height - clip.y]]
        style.set_clip_rectangle(Bbox(np.multiply(corners, SHARPNESS)))
    return style, to_rgba(ink.fill, ink.alpha) if ink.fill else None


class Surface:
    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        inches = (width + 0.01) / DOTS_PER_INCH, (height + 0.01) / DOTS_PER_INCH  # Agg rounds down
        self.figure = Figure(inches, dpi=DOTS_PER_INCH * SHARPNESS, facecolor="white")
        self.canvas = FigureCanvasAgg(self.figure)
        self.renderer = self.canvas.get_renderer()
        self.to_device = Affine2D().translate(0, -height).scale(SHARPNESS, -SHARPNESS)
        self.labels: list[tuple[str, Box]] = []  # where text went, so tests can find collisions

    def path(self, path: Path, ink: Ink, clip: Box | None = None) -> None:
        style, fill = _style(ink, clip, self.height)
        self.renderer.draw_path(style, path, self.to_device, fill)

    def markers(self, points: Array, marker: str, size: float, ink: Ink, clip: Box | None) -> None:
        style, fill = _style(ink, clip, self.height)
        shape, scale = _marker_path(marker), Affine2D().scale(size * SHARPNESS)
        self.renderer.draw_markers(style, shape, scale, Path(points), self.to_device, fill)

    def text(self, x: float, baseline: float, text: str, lettering: Lettering) -> None:
        size = lettering.size * SHARPNESS
        cos, sin = (0, size) if lettering.upright else (size, 0)
        origin = round(x * SHARPNESS), round((self.height - baseline) * SHARPNESS)
        place = Affine2D.from_values(cos, sin, -sin, cos, *origin)
        style, fill = _style(Ink(fill=lettering.colour), None, self.height)
        self.renderer.draw_path(style, outline(text, lettering.bold).path, place, fill)

    def pixels(self, rgb: Array, box: Box, smooth: bool) -> None:
        left, top, right, bottom = (round(v * SHARPNESS) for v in (*box[:2], box.right, box.bottom))
        method = Image.Resampling.BILINEAR if smooth else Image.Resampling.NEAREST
        small = Image.fromarray(rgb).convert("RGBX")  # the renderer's layout, with X opaque
        image = small.resize((right - left, bottom - top), method)
        np.asarray(self.canvas.buffer_rgba())[top:bottom, left:right] = image

    def image(self) -> Image.Image:
        """What has been drawn. It shares the renderer's memory, so use it before drawing again."""
        size = self.width * SHARPNESS, self.height * SHARPNESS
        return Image.frombuffer("RGBX", size, self.canvas.buffer_rgba(), "raw", "RGBX", 0, 1)
