"""Lesson 02: each hidden unit's map, the boundary they make, and the data as they see them."""

import itertools
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

import nnlib as nn
from nnlib.arrays import Array, Weights
from nnlib.course.drawing import plane
from nnlib.course.drawing.box import Box
from nnlib.course.drawing.legend import draw_legend
from nnlib.course.drawing.palette import MUTED, PAPER, sign_colour
from nnlib.course.drawing.pen import Axis, Pen
from nnlib.course.drawing.picture import Picture
from nnlib.course.live import Explorer, choice, slider
from nnlib.course.runs import train_gradually
from nnlib.course.scores import count_right
from nnlib.datasets import PLANE_SETS, Dataset
from nnlib.language import later, tr
from nnlib.symbols import number, symbol

DATA = {name: PLANE_SETS[name](160) for name in ("circles", "moons", "xor", "spirals")}
WIDEST = 12
LAM = 0.003  # keeps the weights finite, so the maps stay smooth
SEED = 3
ROUNDS = [3] + [30] * 8


@dataclass(frozen=True)
class Fit:
    data: Dataset
    Theta: Weights
    features: Array  # the hidden units' activations, with a row for each example
    right: int

    @property
    def units(self) -> int:
        return len(self.Theta[1])


def fit(units: int, name: str) -> Iterator[Fit]:
    data, start = DATA[name], nn.random_weights([2, units, 1], rng=SEED)
    for run in train_gradually(start, data.X, data.y, LAM, ROUNDS):
        _, a = nn.forward(run.Theta, data.X)
        yield Fit(data, run.Theta, a[2][1:].T, count_right(run.Theta, data.X, data.y))


def viewpoint(state: Fit) -> Array:
    """Two directions in the space of hidden activations, as columns: across and up.

    Beyond two units, across is along the output's weights. That shows its flat boundary edge-on,
    so each example appears on its true side. Up is where the examples spread most.
    """
    if state.units <= 2:
        return np.eye(state.units, 2)
    across = state.Theta[2][0, 1:] / np.linalg.norm(state.Theta[2][0, 1:])
    centred = state.features - state.features.mean(axis=0)
    rest = centred - np.outer(centred @ across, across)
    up = np.linalg.eigh(rest.T @ rest).eigenvectors[:, -1]
    return np.column_stack([across, up * np.sign(up[np.abs(up).argmax()])])


def _axis_around(values: Array) -> Axis:
    margin = 0.06 * np.ptp(values)
    return Axis(values.min() - margin, values.max() + margin)


class HiddenPicture(Picture[Fit]):
    def __init__(self) -> None:
        super().__init__(height=350)
        self.plane = self.plot(Box(50, 36, 240, 240), tr("The boundary"), plane.X1, plane.X2)
        self.maps, self.space = Box(304, 36, 250, 260), Box(590, 36, 240, 240)
        self.heading(self.maps, tr("Each hidden unit's map"))
        self.heading(self.space, tr("As the hidden layer sees it"))
        draw_legend(self.page, 95, 334, plane.class_keys(["y = 0", "y = 1"]), across=True)
        notes = tr("white: 0, green: 1"), tr("number: its weight in the output")
        for y, note in zip((316, 334), notes, strict=True):
            self.page.text(self.maps.centre[0], y, note, MUTED, 12)

    def draw(self, state: Fit) -> None:
        z, a = nn.forward(state.Theta, plane.grid(56))
        plane.draw_regions(self.plane, z[3])
        plane.draw_examples(self.plane, state.data.X, state.data.y)
        tiles = self.maps.tiles(state.units)
        plane.draw_unit_maps(self.page, tiles, a[2][1:])
        for tile, weight in zip(tiles, state.Theta[2][0, 1:], strict=True):
            label, colour = number(weight, 0), sign_colour(weight)
            self.page.text(tile.x + 4, tile.y + 10, label, colour, align="left", behind=PAPER)
        self._draw_hidden_space(state)

    def _draw_hidden_space(self, state: Fit) -> None:
        view = viewpoint(state)
        points = (state.features - 0.5) @ view
        if state.units == 1:  # spread them along the unit's line, or they would hide each other
            _, theta_1, theta_2 = state.Theta[1][0]
            points[:, 1] = 0.4 * state.data.X @ (-theta_2, theta_1) / np.hypot(theta_1, theta_2)
        corners = np.array(list(itertools.product((-0.5, 0.5), repeat=min(state.units, 3))))
        if state.units <= 3:  # show the whole square or cube that activations can lie in
            across = up = _axis_around(corners @ view)
        else:
            across, up = map(_axis_around, points.T)
        pen = self.page.within(self.space, across, up)
        features = 0.5 + plane.grid(48, across, up) @ view.T
        plane.draw_regions(pen, nn.forward({1: state.Theta[2]}, features)[0][2])
        if state.units in (2, 3):
            for ends in itertools.combinations(corners, 2):
                if np.count_nonzero(ends[0] != ends[1]) == 1:
                    x, y = (np.array(ends) @ view).T
                    pen.line(x, y, MUTED, 0.8)
        plane.draw_examples(pen, points, state.data.y)
        pen.rectangle(self.space.grown(0.5), edge=MUTED)
        self._label_hidden_space(pen, state.units)

    def _label_hidden_space(self, pen: Pen, units: int) -> None:
        box = self.space
        if units > 2:
            note = tr(
                "An axis for each of the {units} units, turned so that you see the flat boundary "
                "edge-on.",
                units=units,
            )
            self.page.paragraph(box.x, box.bottom + 16, box.width, note, MUTED, 12)
            return
        self.page.text(box.centre[0], box.bottom + 31, symbol("a", 2, 1), size=15)
        up = symbol("a", 2, 2) if units == 2 else tr("spread out, to be seen")
        self.page.upright_text(box.x - 19, box.centre[1], up)
        for value in (0, 1):
            pen.text(value - 0.5, -0.56, str(value), MUTED, 12, nudge=(0, 13))
            if units == 2:
                pen.text(-0.56, value - 0.5, str(value), MUTED, 12, nudge=(-10, 0))


def caption(state: Fit) -> str:
    counts = {"units": state.units, "right": state.right, "m": len(state.data)}
    if state.right == len(state.data):
        return tr(
            "Hidden units: {units}. All {m} examples are right. The hidden layer has moved them "
            "so that one straight cut parts the classes, as the third picture shows.",
            **counts,
        )
    return tr(
        "Hidden units: {units}. Examples that are right: {right} of {m}. The output unit can only "
        "make a straight cut, as in the third picture, and this one leaves some on the wrong side.",
        **counts,
    )


def explore() -> Explorer[Fit]:
    return Explorer(
        tr("A hidden layer: the boundary, each unit's map, and the data as the layer sees them"),
        fit,
        HiddenPicture(),
        caption,
        controls={
            "units": slider(tr("hidden units"), 1, WIDEST, 3),
            "name": choice(tr("data"), {name: tr(name) for name in DATA}, "circles"),
        },
        presets={
            later("One unit"): {"units": 1},
            later("Two units"): {"units": 2},
            later("Three close the ring"): {"units": 3},
            later("Moons pulled apart"): {"units": 2, "name": "moons"},
            later("Spirals need more"): {"units": WIDEST, "name": "spirals"},
        },
    )
