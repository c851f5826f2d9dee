"""Lesson 01: three weights move one neuron's diagram, sigmoid, boundary and truth table."""

from dataclasses import dataclass

import numpy as np

import nnlib as nn
from nnlib.arrays import Array
from nnlib.course.drawing import palette, plane
from nnlib.course.drawing.box import Box
from nnlib.course.drawing.legend import draw_legend
from nnlib.course.drawing.network import NetworkSketch
from nnlib.course.drawing.pen import Axis
from nnlib.course.drawing.picture import Picture
from nnlib.course.drawing.plane import CORNERS
from nnlib.course.live import Explorer, choice, slider
from nnlib.language import later, tr
from nnlib.symbols import number, subscript

GATES = {"AND": [0, 0, 0, 1], "OR": [0, 1, 1, 1], "NOT x₁": [1, 1, 0, 0], "XOR": [0, 1, 1, 0]}
HEAVIEST = 10


@dataclass(frozen=True)
class Attempt:
    gate: str
    theta: Array
    corner: int  # the one that the diagram follows
    z: Array  # these four have an entry for each corner
    h: Array
    wanted: Array
    right: Array


def attempt(gate: str, corner: int, theta_0: float, theta_1: float, theta_2: float) -> Attempt:
    theta, wanted = np.array([theta_0, theta_1, theta_2]), np.array(GATES[gate])
    Theta = {1: theta[None]}
    z, a = nn.forward(Theta, CORNERS)
    right = nn.predict(Theta, CORNERS) == wanted
    return Attempt(gate, theta, corner, z[2][0], a[2][0], wanted, right)


class GatePicture(Picture[Attempt]):
    def __init__(self) -> None:
        super().__init__(height=330)
        neuron = Box(14, 36, 236, 138)
        self.heading(neuron, tr("The neuron"))
        self.sketch = NetworkSketch(self.page, neuron, [2, 1], radius=21)
        self.sigmoid = self.plot(
            Box(322, 36, 200, 245),
            tr("g squashes z"),
            Axis(-12, 12, "z", ticks=[-10, 0, 10]),
            Axis(-0.05, 1.05, "h = g(z)", ticks=[0, 0.5, 1]),
        )
        z = np.linspace(-12, 12, 200)
        self.sigmoid.line(z, nn.sigmoid(z), palette.ACTIVATION)
        x1, x2 = (Axis(-0.4, 1.4, name, ticks=[0, 1]) for name in ("x₁", "x₂"))
        self.plane = self.plot(Box(585, 36, 245, 245), tr("Its boundary is a line"), x1, x2)
        keys = plane.class_keys(["y = 0", "y = 1"])
        draw_legend(self.page, 572, 312, keys[:1])
        draw_legend(self.page, 760, 312, keys[1:])
        self._table_row(0, ["x₁", "x₂", "z", "h", "y", ""], palette.MUTED)
        self.page.line([14, 250], 214, palette.MUTED, 1)

    def draw(self, state: Attempt) -> None:
        self._draw_neuron(state)
        self._draw_table(state)
        z = state.z.clip(-12, 12)
        self.sigmoid.dots(z[state.corner], state.h[state.corner], palette.HIGHLIGHT, 26, edge=None)
        plane.draw_examples(self.sigmoid, np.column_stack([z, state.h]), state.wanted, 12)
        plane.draw_decision(self.plane, {1: state.theta[None]})
        x1, x2 = CORNERS[state.corner]
        self.plane.dots(x1, x2, palette.HIGHLIGHT, 32, edge=None)
        plane.draw_examples(self.plane, CORNERS, state.wanted, 17)
        for x1, x2 in CORNERS[~state.right]:
            self.plane.text(x1, x2, "✗", size=18, nudge=(22, -16))

    def _draw_neuron(self, state: Attempt) -> None:
        self.sketch.edges({1: state.theta[None]}, heavy=HEAVIEST)
        for j, x in enumerate([1, *CORNERS[state.corner]]):
            self.sketch.unit(1, j, f"x{subscript(j)}={x}", size=12)
            weight = state.theta[j]
            label, colour = f"θ{subscript(j)} = {number(weight, 1)}", palette.sign_colour(weight)
            place = self.sketch.along((1, 1, j), 0.4)
            self.page.text(*place, label, colour, behind=palette.PAPER)
        self.sketch.unit(2, 1, number(state.h[state.corner]), palette.ACTIVATION, lit=True)

    def _draw_table(self, state: Attempt) -> None:
        self.page.rectangle(Box(14, 217 + 24 * state.corner, 236, 24), palette.HIGHLIGHT)
        for i, (x1, x2) in enumerate(CORNERS):
            mark = "✓" if state.right[i] else "✗"
            cells = [x1, x2, number(state.z[i], 1), number(state.h[i]), state.wanted[i], mark]
            self._table_row(i + 1, list(map(str, cells)), palette.INK)

    def _table_row(self, row: int, cells: list[str], colour: str) -> None:
        for x, cell in zip((30, 60, 106, 162, 204, 234), cells, strict=True):
            self.page.text(x, 204 + 24.3 * row, cell, colour, 14)


def caption(state: Attempt) -> str:
    if state.right.all():
        return tr("All 4 corners are right: this neuron computes {gate}.", gate=state.gate)
    return tr(
        "Corners that are right for {gate}: {right} of 4. The neuron says 1 in the blue region, "
        "where z ≥ 0, and 0 in the orange one. Each ✗ is a corner on the wrong side.",
        gate=state.gate,
        right=state.right.sum(),
    )


def explore() -> Explorer[Attempt]:
    corners = {i: f"({x1}, {x2})" for i, (x1, x2) in enumerate(CORNERS)}
    return Explorer(
        tr("One neuron: its weights, its point on the sigmoid, its boundary and its truth table"),
        attempt,
        GatePicture(),
        caption,
        controls={
            "theta_0": slider(tr("bias θ₀"), -HEAVIEST, HEAVIEST, -2, step=0.5),
            "theta_1": slider(tr("weight θ₁"), -HEAVIEST, HEAVIEST, 4, step=0.5),
            "theta_2": slider(tr("weight θ₂"), -HEAVIEST, HEAVIEST, 1, step=0.5),
            "gate": choice(tr("aim for"), {gate: gate for gate in GATES}, "AND"),
            "corner": choice(tr("follow the input"), corners, 3),
        },
        presets={
            later("AND gate"): {"theta_0": -9, "theta_1": 6, "theta_2": 6},
            later("OR gate"): {"gate": "OR", "theta_0": -3, "theta_1": 6, "theta_2": 6},
            later("NOT gate"): {"gate": "NOT x₁", "theta_0": 3, "theta_1": -6, "theta_2": 0},
            later("Unsure AND"): {"theta_0": -1.5, "theta_1": 1, "theta_2": 1},
            later("Best try at XOR"): {"gate": "XOR", "theta_0": -3, "theta_1": 6, "theta_2": 6},
        },
        columns=3,
    )
