"""What a network with two inputs makes of every point in the plane."""

from collections.abc import Sequence

import numpy as np
from matplotlib.colors import to_rgb

from nnlib import network
from nnlib.arrays import Array, Weights
from nnlib.course.drawing.box import Box
from nnlib.course.drawing.legend import Key
from nnlib.course.drawing.palette import (
    ACTIVE,
    INK,
    MUTED,
    PALE_SIGNED,
    class_colour,
    class_marker,
    paint,
)
from nnlib.course.drawing.pen import Axis, Pen

X1 = Axis(-1.3, 1.3, "x₁", ticks=[-1, 0, 1])
X2 = Axis(-1.3, 1.3, "x₂", ticks=[-1, 0, 1])
CORNERS = np.array([[0, 0], [0, 1], [1, 0], [1, 1]])  # every input of a logic gate
MAP_EDGE, MAP_EDGE_WIDTH = MUTED, 0.8  # the frame of a unit's map


def grid(n: int = 64, x: Axis = X1, y: Axis = X2) -> Array:
    """The centres of n × n cells as rows of X, from the top left, the way images are stored."""
    shares = (np.arange(n) + 0.5) / n
    across, down = np.meshgrid(
        x.low + shares * (x.high - x.low), y.high - shares * (y.high - y.low)
    )
    return np.column_stack([across.ravel(), down.ravel()])


def as_maps(rows: Array) -> Array:
    """Values on a `grid`, a row for each unit, as a square for each unit."""
    n = round(rows.shape[1] ** 0.5)
    return rows.reshape(-1, n, n)


def draw_regions(pen: Pen, z_L: Array) -> None:
    """Tint the plane by predicted class, and draw the boundaries, from z⁽ᴸ⁾ on a `grid`."""
    z = as_maps(z_L)
    if len(z) == 1:
        pen.image(paint(network.sigmoid(z[0]), PALE_SIGNED), smooth=True)
        pen.contour(z[0], 0)
        return
    winner, (second, first) = z.argmax(axis=0), np.sort(z, axis=0)[-2:]
    colours = np.array([to_rgb(class_colour(k)) for k in range(len(z))])
    strength = 0.4 * np.tanh((first - second) / 4)[..., None]
    pen.image((255 * (1 - strength * (1 - colours[winner]))).astype(np.uint8), smooth=True)
    for k in np.unique(winner):
        pen.contour(z[k] - np.where(winner == k, second, first), 0, INK, 1.4)


def draw_decision(pen: Pen, Theta: Weights, cells: int = 72) -> None:
    """`draw_regions` for a network with two inputs, over the pen's axes."""
    z, _ = network.forward(Theta, grid(cells, *(pen.axes or ())))
    draw_regions(pen, z[max(z)])


def draw_examples(pen: Pen, X: Array, y: Array, size: float = 7, hollow: bool = False) -> None:
    """Each class in its own colour and shape. Held-out examples are drawn `hollow`."""
    for k in np.unique(y).astype(int):
        x1, x2 = X[y == k].T
        if hollow:
            pen.dots(x1, x2, None, size - 1, class_marker(k), class_colour(k), 1)
        else:
            pen.dots(x1, x2, class_colour(k), size, class_marker(k))


def class_keys(names: Sequence[str]) -> list[Key]:
    return [Key(name, class_colour(k), marker=class_marker(k)) for k, name in enumerate(names)]


def draw_activations(pen: Pen, values: Array) -> None:
    """Fill the pen's box: white at 0 and green at 1, with a line at ½. NaN leaves a gap."""
    pen.image(paint(np.fmax(values, 0), ACTIVE, 0, 1.25), smooth=True)
    pen.contour(values, 0.5, INK, 1)


def draw_unit_maps(pen: Pen, boxes: Sequence[Box], activations: Array) -> None:
    """Each unit's activation on a `grid`, in a box of its own."""
    for box, values in zip(boxes, as_maps(activations), strict=True):
        draw_activations(pen.within(box, X1, X2), values)
        pen.rectangle(box, edge=MAP_EDGE, width=MAP_EDGE_WIDTH)
