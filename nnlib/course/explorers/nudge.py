"""Lesson 04: nudge one z, and the example's cost moves by about δ times the nudge."""

from dataclasses import dataclass
from functools import cache

import numpy as np

from nnlib.arrays import Array, Layers, Weights
from nnlib.course.drawing import palette
from nnlib.course.drawing.box import Box
from nnlib.course.drawing.legend import Key, draw_legend
from nnlib.course.drawing.network import NetworkSketch
from nnlib.course.drawing.pen import Axis, Span
from nnlib.course.drawing.picture import Picture
from nnlib.course.indexing import activation_row
from nnlib.course.live import Explorer, choice, slider
from nnlib.course.worked_example import SIZES, THETA, L, X, Y
from nnlib.gradients import cost, errors
from nnlib.language import later, tr
from nnlib.network import forward
from nnlib.symbols import number, symbol

Unit = tuple[int, int]  # its layer, and its number from 1

REACH = 2
NUDGES = np.linspace(-REACH, REACH, 41)
CLOSE = 0.1  # a forecast within this share of the real change counts as good


@dataclass(frozen=True)
class Nudged:
    unit: Unit
    nudge: float
    a: Layers
    delta: float  # before the nudge
    change: float  # in the cost

    @property
    def forecast(self) -> float:
        return self.delta * self.nudge


def _with_nudge(unit: Unit, nudge: float) -> Weights:
    """Adding to a unit's bias adds the same to its z, and to no other z of its layer."""
    l, i = unit
    Theta = THETA | {l - 1: THETA[l - 1].copy()}
    Theta[l - 1][i - 1, 0] += nudge
    return Theta


def _change(unit: Unit, nudge: float) -> float:
    return cost(_with_nudge(unit, nudge), X[:1], Y[:1]) - cost(THETA, X[:1], Y[:1])


@cache
def _curve(unit: Unit) -> Array:
    return np.array([_change(unit, nudge) for nudge in NUDGES])


def nudged(unit: Unit, nudge: float) -> Nudged:
    l, i = unit
    delta = errors(THETA, forward(THETA, X[:1])[1], Y[:1])[l][i - 1, 0]
    _, a = forward(_with_nudge(unit, nudge), X[:1])
    return Nudged(unit, nudge, a, delta, _change(unit, nudge))


class NudgePicture(Picture[Nudged]):
    def __init__(self) -> None:
        super().__init__(height=370)
        network = Box(10, 44, 400, 216)
        self.heading(Box(10, 34, 450, 0), tr("Every activation after the nudge moves"))
        self.sketch = NetworkSketch(self.page, network, SIZES, radius=25)
        for k, y in enumerate(Y[0], 1):
            x, level = self.sketch.places[L, k]
            self.page.text(x + 34, level, f"y = {y:g}", size=14, align="left")
        self.graph = self.plot(
            Box(540, 34, 288, 280),
            tr("δ is the slope at 0"),
            Axis(-REACH, REACH, tr("nudge to z"), ticks=[-2, -1, 0, 1, 2]),
            Axis(-1.6, 1.9, tr("change in the cost"), ticks=[-1, 0, 1]),
        )
        keys = [Key(tr("real"), palette.INK), Key(tr("δ × nudge"), palette.ERROR, dashed=True)]
        draw_legend(self.page, 636, 48, keys)

    def draw(self, state: Nudged) -> None:
        self._draw_network(state)
        self.graph.line(NUDGES, _curve(state.unit), width=2.5)
        self.graph.line(NUDGES, state.delta * NUDGES, palette.ERROR, dashed=True)
        self.graph.line(state.nudge, [0, state.change], palette.MUTED, 1)
        self.graph.dots(state.nudge, state.forecast, palette.ERROR, 11, "D")
        self.graph.dots(state.nudge, state.change, palette.INK, 10)
        product = f"{number(state.delta, 3)} × {number(state.nudge)}"
        rows = [
            (tr("δ × nudge"), f"{product} ≈ ", state.forecast, palette.ERROR),
            (tr("real change in the cost"), "", state.change, palette.INK),
        ]
        for y, (label, lead, value, colour) in zip((304, 340), rows, strict=True):
            self.page.text(14, y, label, colour, 17, "left")
            spans = [Span(lead, colour), Span(f" {number(value, 3)} ", colour, lit=True)]
            self.page.text(440, y, spans, size=18, align="right")

    def _draw_network(self, state: Nudged) -> None:
        l, i = state.unit
        onward = [e for e in self.sketch.all_edges() if e[0] > l or (e[0] == l and e[2] == i)]
        self.sketch.edges(THETA, [edge for edge in onward if edge[2]], heavy=4)
        for layer, unit in self.sketch.places:
            label = number(state.a[layer][activation_row(layer, unit, L), 0]) if unit else "1"
            moved = (layer, unit) == state.unit or (layer > l and unit > 0)
            self.sketch.unit(layer, unit, label, palette.ACTIVATION, moved, 15)
        self.page.dots(*self.sketch.places[l, i], None, 56, edge=palette.ERROR, width=4)


def caption(state: Nudged) -> str:
    names = {"z": symbol("z", *state.unit), "delta": symbol("δ", *state.unit)}
    if state.nudge == 0:
        return tr("No nudge, no change. Move the slider to add a little to {z}.", **names)
    numbers = {"value": number(state.delta), "ratio": number(state.change / state.nudge)}
    if abs(state.forecast - state.change) <= CLOSE * abs(state.change):
        return tr(
            "Nudging {z}: the change in the cost, divided by the nudge, is {ratio}. "
            "That is close to {delta} = {value}.",
            **names,
            **numbers,
        )
    return tr(
        "Nudging {z}: the change in the cost, divided by the nudge, is {ratio}, but {delta} = "
        "{value}. The curve has bent away from its tangent. Try a smaller nudge.",
        **names,
        **numbers,
    )


def explore() -> Explorer[Nudged]:
    units = [(l, i) for l in range(2, L + 1) for i in range(1, SIZES[l - 1] + 1)]
    names = {(l, i): tr("unit {i} of layer {l}", i=i, l=l) for l, i in units}
    return Explorer(
        tr("One unit's z is nudged, and the change in the cost is compared with δ times the nudge"),
        nudged,
        NudgePicture(),
        caption,
        controls={
            "nudge": slider(tr("nudge"), -REACH, REACH, 0.5, step=0.05),
            "unit": choice(tr("added to the z of"), names, (3, 1)),
        },
        presets={
            later("Small nudge"): {"nudge": 0.1},
            later("Large nudge"): {"nudge": 2},
            later("Output too low"): {"unit": (4, 1), "nudge": 0.1},
            later("Far from the output"): {"unit": (2, 2), "nudge": 0.1},
        },
    )
