"""The network as columns of maps, joined by their weights, over the size of each layer's δ."""

import numpy as np

from nnlib.arrays import Array
from nnlib.course.drawing import palette, plane
from nnlib.course.drawing.box import Box
from nnlib.course.drawing.lettering import shorten
from nnlib.course.drawing.pen import Axis, Pen
from nnlib.course.explorers.playground.numbers import Scene
from nnlib.course.explorers.playground.wires import Wires
from nnlib.language import tr
from nnlib.symbols import scientific, symbol

UNITS = Box(14, 30, 352, 270)
DELTAS = Box(0, 308, 380, 26)
MOST_OUTPUTS = 10
_SIDE, _CELLS, _GAP_CELLS = 31, 24, 2  # a map's side in pixels and in cells, and the gap below it


def draw_layers(page: Pen, wires: Wires, scene: Scene) -> None:
    Theta, (_, a) = scene.plane_weights, scene.over_plane(_CELLS)
    L = len(a)
    maps = {l: a[l][1:] for l in range(1, L)} | {L: a[L][:MOST_OUTPUTS]}
    centres = np.linspace(UNITS.x + 22, UNITS.right - 22, L)
    tiles = {
        l: _column(centres[l - 1], len(maps[l]), 2.3 if l == 1 else _GAP_CELLS / _CELLS)
        for l in maps
    }
    for l in Theta:
        wires.draw(l, Theta[l][:MOST_OUTPUTS, 1:], tiles[l], tiles[l + 1])
    for l in Theta:
        _draw_maps(page, tiles[l + 1], maps[l + 1])
    _draw_inputs(page, scene, tiles[1], maps[1])
    for k, box in enumerate(tiles[L], 1 if len(a[L]) == 1 else 0):
        colour, marker = palette.class_colour(k), palette.class_marker(k)
        page.dots(box.right + 8, box.centre[1], colour, 9, marker)
    _draw_deltas(page, scene.delta_sizes, centres)


def _column(x: float, units: int, gap: float) -> list[Box]:
    """`gap` is a share of a tile's side."""
    sides = units + gap * (units - 1)
    side = min(_SIDE, UNITS.height / sides)
    top = UNITS.centre[1] - side * sides / 2
    return [Box(x - side / 2, top + i * side * (1 + gap), side, side) for i in range(units)]


def _draw_maps(page: Pen, tiles: list[Box], activations: Array) -> None:
    """A layer's maps as one strip with gaps. Drawn one by one, they take half of a frame's time."""
    spaced = np.full((len(tiles), _CELLS + _GAP_CELLS, _CELLS), np.nan)
    spaced[:, :_CELLS] = plane.as_maps(activations)
    values = spaced.reshape(-1, _CELLS)[:-_GAP_CELLS]
    strip = Pen(page.surface, tiles[0]._replace(height=tiles[-1].bottom - tiles[0].y))
    plane.draw_activations(strip, values)
    x = [(box.x, box.right, box.right, box.x, box.x, np.nan) for box in tiles]
    y = [(box.y, box.y, box.bottom, box.bottom, box.y, np.nan) for box in tiles]
    page.line(np.ravel(x), np.ravel(y), plane.MAP_EDGE, plane.MAP_EDGE_WIDTH)


def _draw_inputs(page: Pen, scene: Scene, tiles: list[Box], values: Array) -> None:
    features = scene.examples.features
    for box, j, ramp in zip(tiles, scene.plotted, plane.as_maps(values), strict=True):
        axis = features[j].axis
        page.image(palette.paint(ramp, palette.ACTIVE, axis.low, axis.high), box, smooth=True)
        page.rectangle(box, edge=plane.MAP_EDGE, width=plane.MAP_EDGE_WIDTH)
        name = shorten(axis.label, 66, 12)
        page.text(box.centre[0], box.bottom + 11, name, size=12, behind=palette.PAPER)
    if len(features) > 2:
        more = tr("+{count} more", count=len(features) - len(set(scene.plotted)))
        page.text(2, tiles[1].bottom + 50, more, palette.MUTED, 12, "left", behind=palette.PAPER)


def _draw_deltas(page: Pen, sizes: dict[int, float], centres: Array) -> None:
    bars = page.within(DELTAS, Axis(DELTAS.x, DELTAS.right), Axis(1e-5, 1, log=True))
    for l, size in sizes.items():
        x = centres[l - 1]
        bars.bar(x - 14, x + 14, 1e-5, 1, palette.FAINT, 0.5)
        bars.bar(x - 14, x + 14, 1e-5, max(size, 1e-5), palette.ERROR)
        page.text(x - 17, DELTAS.centre[1], symbol("δ", l), palette.ERROR, 13, "right")
        label = f"{size:.2g}" if size >= 1e-3 else scientific(size, 0)
        page.text(x, DELTAS.bottom + 12, label, palette.ERROR, 12)
