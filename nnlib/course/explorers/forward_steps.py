"""Lesson 02: forward propagation one product at a time, as an edge, a matrix cell and a term."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

import numpy as np

import nnlib as nn
from nnlib.arrays import Array, Layers
from nnlib.course.drawing.box import Box
from nnlib.course.drawing.matrix import draw_matrix
from nnlib.course.drawing.network import NetworkSketch
from nnlib.course.drawing.palette import ACTIVATION, INK, MUTED, PAPER, sign_colour
from nnlib.course.drawing.pen import Span
from nnlib.course.drawing.picture import Picture
from nnlib.course.indexing import activation_row
from nnlib.course.live import Explorer, Timeline, slider
from nnlib.language import later, tr
from nnlib.symbols import number, symbol

THETA = {
    1: np.array([[-1, 2, 1, 2], [3, -1, -2, -1], [2, -3, 4, 1]]),
    2: np.array([[-2, 3, 2, -1]]),
}
SIZES = nn.layer_sizes(THETA)
L = len(SIZES)
DIGITS = {1: 0, 2: 2}  # of what Θ⁽ˡ⁾ reads: the inputs are whole numbers
MIDDLES = {1: 100, 2: 222}  # where each layer's line of matrices is drawn
ROW = 21


class Step(NamedTuple):
    """Work on unit `i` of layer l + 1, which reads unit `j` of layer `l` through Θᵢⱼ⁽ˡ⁾."""

    action: Literal["bias", "product", "squash"]
    l: int
    i: int = 0
    j: int = 0


def _all_steps() -> list[Step]:
    steps = []
    for l, (rows, columns) in nn.weight_shapes(SIZES).items():
        steps.append(Step("bias", l))
        for i in range(1, rows + 1):
            steps += [Step("product", l, i, j) for j in range(columns)]
            steps.append(Step("squash", l, i))
    return steps


STEPS = _all_steps()


@dataclass(frozen=True)
class Progress:
    step: Step
    z: Layers  # in these two, NaN is a number that has not been reached yet
    a: Layers
    products: Array  # of the present unit, so far


def follow(step: int, x_1: float, x_2: float, x_3: float) -> Progress:
    all_z, all_a = nn.forward(THETA, [[x_1, x_2, x_3]])
    z = {l: np.full(len(all_z[l]), np.nan) for l in all_z}
    a = {l: np.full(len(all_a[l]), np.nan) for l in all_a}
    a[1] = all_a[1][:, 0]
    for action, l, i, j in STEPS[: step + 1]:
        if action == "bias":
            a[l][0], products = 1, np.empty(0)
        elif action == "product":
            products = (THETA[l][i - 1] * a[l])[: j + 1]
            if j == SIZES[l - 1]:
                z[l + 1][i - 1] = all_z[l + 1][i - 1, 0]
        else:
            row = activation_row(l + 1, i, L)
            a[l + 1][row] = all_a[l + 1][row, 0]
    return Progress(STEPS[step], z, a, products)


def _lit_unit(step: Step) -> tuple[int, int]:
    return (step.l + 1, step.i) if step.action == "squash" else (step.l, step.j)


class StepPicture(Picture[Progress]):
    def __init__(self) -> None:
        super().__init__(height=350)
        network = Box(14, 32, 316, 228)
        self.heading(network, tr("As a network"))
        self.heading(Box(380, 32, 450, 0), tr("As matrices"))
        self.sketch = NetworkSketch(self.page, network, SIZES, radius=21)
        self.page.line([14, 826], 272, MUTED, 0.6)
        for l, middle in MIDDLES.items():
            rows, columns = THETA[l].shape
            top = middle - ROW * rows / 2
            for i in range(rows):
                self.page.text(374, top + ROW * (i + 0.5), f"i={i + 1}", MUTED, 12, "right")
            for j in range(columns):
                self.page.text(398 + 36 * j, top + ROW * rows + 11, f"j={j}", MUTED, 12)

    def draw(self, state: Progress) -> None:
        self._draw_network(state)
        for l, middle in MIDDLES.items():
            self._draw_matrices(state, l, middle)
        if state.step.action == "product":
            self._draw_sum(state)
        else:
            self.page.text(420, 311, _statement(state), size=20)

    def _draw_network(self, state: Progress) -> None:
        action, l, i, j = state.step
        self.sketch.edges(THETA, [(l, i, j)] if action == "product" else [], heavy=4)
        for layer, unit in self.sketch.places:
            value = state.a[layer][activation_row(layer, unit, L)]
            label = "" if np.isnan(value) else number(value, 2 if layer > 1 and unit else 0)
            lit = (layer, unit) == _lit_unit(state.step)
            self.sketch.unit(layer, unit, label, ACTIVATION, lit, size=14)
        if action == "product":
            weight, (x, y) = THETA[l][i - 1, j], self.sketch.along((l, i, j))
            self.page.text(x, y, number(weight, 0), sign_colour(weight), 16, behind=PAPER)

    def _draw_matrices(self, state: Progress, l: int, middle: float) -> None:
        def put(
            x: float, values: Array, name: str, lit: list[tuple[int, int]], digits: int
        ) -> None:
            colour = {"Θ": None, "z": INK, "a": ACTIVATION}[name[0]]
            cell = (36 if values.ndim == 2 else 48, ROW)
            corner = (x, middle - ROW * len(values) / 2)
            draw_matrix(self.page, corner, values, name, colour, lit, cell, digits, 14)

        action, layer, i, j = state.step
        now = action if layer == l else None
        weight = [(i - 1, j)] if now == "product" else []
        read = [(j, 0)] if now in ("product", "bias") else []
        summed = [(i - 1, 0)] if now == "squash" else []
        made = [(activation_row(l + 1, i, L), 0)] if now == "squash" else []
        put(380, THETA[l], symbol("Θ", l), weight, digits=0)
        put(554, state.a[l], symbol("a", l), read, digits=DIGITS[l])
        put(642, state.z[l + 1], symbol("z", l + 1), summed, digits=DIGITS[l])
        put(770, state.a[l + 1], symbol("a", l + 1), made, digits=2)
        self.page.text(539, middle, "×", size=16)
        self.page.text(622, middle, "=", size=16)
        self.page.arrow((704, middle), (756, middle), width=1.5)
        self.page.text(728, middle - 15, "g", size=16)

    def _draw_sum(self, state: Progress) -> None:
        """The symbols, and under each term its numbers once it has been reached."""
        _, l, i, lit = state.step
        self.page.text(96, 295, f"{symbol('z', l + 1, i)} =", size=18, align="right")
        self.page.text(96, 329, "=", size=18, align="right")
        for j, weight in enumerate(THETA[l][i - 1]):
            terms = {295: (symbol("Θ", l, i, j), " ", symbol("a", l, j))}
            if j <= lit:
                terms[329] = (_factor(weight, 0), " × ", _factor(state.a[l][j], DIGITS[l]))
            for y, parts in terms.items():
                colours = (sign_colour(weight), INK, ACTIVATION)
                spans = [Span(*part, j == lit) for part in zip(parts, colours, strict=True)]
                self.page.text(166 + 156 * j, y, spans, size=18)
                self.page.text(88 + 156 * j, y, "+" if j else "", size=18)
        if lit == SIZES[l - 1]:
            total = number(state.z[l + 1][i - 1], DIGITS[l])
            self.page.text(712, 329, f"= {total}", size=18, align="left")


def _factor(value: float, digits: int) -> str:
    return f"({number(value, digits)})" if value < 0 else number(value, digits)


def _statement(state: Progress) -> list[Span]:
    action, l, i, _ = state.step
    if action == "bias":
        return [Span(f"{symbol('a', l, 0)} = 1", ACTIVATION, lit=True)]
    z = number(state.z[l + 1][i - 1], DIGITS[l])
    a = number(state.a[l + 1][activation_row(l + 1, i, L)])
    return [
        Span(("h = " if l + 1 == L else "") + symbol("a", l + 1, i), ACTIVATION),
        Span(f" = g({symbol('z', l + 1, i)}) = g({z}) = "),
        Span(a, ACTIVATION, lit=True),
    ]


def caption(state: Progress) -> str:
    action, l, i, j = state.step
    if action == "bias":
        return tr("Put the bias unit, which is always 1, on top of layer {l}.", l=l)
    if action == "product":
        return tr(
            "{weight} leads to unit {i} of layer {next}, from unit {j} of layer {l}: row {i}, "
            "column {j}. It adds {product} to the sum, which is now {total}.",
            weight=symbol("Θ", l, i, j),
            i=i,
            j=j,
            l=l,
            next=l + 1,
            product=number(state.products[-1], DIGITS[l]),
            total=number(state.products.sum(), DIGITS[l]),
        )
    if l + 1 < L:
        return tr("The sum is complete, and g squashes it into hidden unit {i}'s activation.", i=i)
    return tr("g squashes the last sum. The network's answer is h = {h}.", h=number(state.a[L][0]))


def explore() -> Explorer[Progress]:
    return Explorer(
        tr("Forward propagation step by step: an edge, a matrix cell and a term light up together"),
        follow,
        StepPicture(),
        caption,
        controls={
            "step": Timeline(tr("step"), len(STEPS) - 1, value=4, per_second=0.8),
            "x_1": slider(tr("input x₁"), -3, 3, 2),
            "x_2": slider(tr("input x₂"), -3, 3, 1),
            "x_3": slider(tr("input x₃"), -3, 3, -1),
        },
        presets={
            later("The input"): {"step": 0},
            later("Row 2, column 3"): {"step": STEPS.index(Step("product", 1, 2, 3))},
            later("Hidden bias unit"): {"step": STEPS.index(Step("bias", 2))},
            later("The output"): {"step": len(STEPS) - 1},
        },
        columns=3,
    )
