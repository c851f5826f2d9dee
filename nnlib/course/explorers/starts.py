"""Lesson 06: one network trained from zeros, from a constant and from random weights."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

import nnlib as nn
from nnlib import network
from nnlib.arrays import Array
from nnlib.course.drawing import palette, plane
from nnlib.course.drawing.box import Box
from nnlib.course.drawing.curves import draw_costs
from nnlib.course.drawing.matrix import draw_matrix
from nnlib.course.drawing.pen import Axis
from nnlib.course.drawing.picture import Picture
from nnlib.course.live import Explorer, Timeline, ladder, slider
from nnlib.course.runs import Descent, Moment
from nnlib.language import later, tr
from nnlib.symbols import number

EXAMPLES = nn.datasets.xor(100)
Y = nn.one_hot(EXAMPLES.y, 1)
ALPHA, STEPS, STRIDE = 1.0, 1000, 10  # the run ends long before rounding can split equal rows
EPSILONS = [0, 0.01, 0.1, 0.3, 1, 2, 3, 10, 30]
SAME = 1e-6  # rows closer than this differ by rounding alone
GRID = plane.grid(32)


@lru_cache(maxsize=32)
def descent(hidden: int, constant: float, epsilon: float = 0, seed: int = 0) -> Descent:
    noise = nn.random_weights([2, hidden, 1], epsilon, seed)
    Theta = {l: constant + noise[l] for l in noise}
    return Descent(Theta, EXAMPLES.X, Y, 0, ALPHA, STRIDE)


@dataclass(frozen=True)
class Runs:
    epsilon: float
    zero: Moment
    constant: Moment
    random: Moment


def train(epsilon: float, hidden: int, seed: int, step: int) -> Iterator[Runs]:
    descents = descent(hidden, 0), descent(hidden, 1), descent(hidden, 0, epsilon, seed)
    while True:
        moments = [next(each.until(step)) for each in descents]
        yield Runs(epsilon, *moments)
        if all(moment.step > step - STRIDE for moment in moments):
            return


def different_rows(matrix: Array) -> int:
    close = abs(matrix[:, None] - matrix).max(axis=2) < SAME
    return int((~np.tril(close, -1).any(axis=1)).sum())


class StartsPicture(Picture[Runs]):
    LEFTS = (0, 282, 564)
    TOP, HEIGHT = 70, 168  # of the hidden units' rows

    def __init__(self) -> None:
        super().__init__(height=412)
        titles = tr("Every weight starts at 0"), tr("Every weight starts at 1"), tr("Random start")
        self.curves, self.planes = [], []
        for left, title in zip(self.LEFTS, titles, strict=True):
            self.page.text(left + 138, 12, title, size=14, bold=True)
            for x, name in ((79, "Θ⁽¹⁾"), (180, "a⁽²⁾"), (238, "Θ⁽²⁾ᵀ")):
                self.page.text(left + x, 36, name, size=14)
            self.page.text(left + 212, 58, tr("the output's bias →"), palette.MUTED, 12, "right")
            steps = Axis(0, STEPS, tr("step"), ticks=[0, STEPS])
            costs = Axis(0, 1.2, ticks=[0, 0.5, 1])
            self.curves.append(self.plot(Box(left + 34, 268, 112, 104), "", steps, costs))
            self.planes.append(self.page.within(Box(left + 162, 268, 104, 104), plane.X1, plane.X2))
            self.page.text(left + 214, 403, tr("its answer, h"))
        for left in self.LEFTS[1:]:
            self.page.line(left - 3, [4, 408], palette.FAINT, 1)

    def draw(self, state: Runs) -> None:
        moments = state.zero, state.constant, state.random
        for left, curve, pen, moment in zip(
            self.LEFTS, self.curves, self.planes, moments, strict=True
        ):
            z, a = network.forward(moment.Theta, GRID)
            self._draw_units(left, moment, a[2][1:])
            draw_costs(curve, moment.costs[::STRIDE], stride=STRIDE)
            self.page.text(left + 90, 255, f"J = {number(moment.costs[-1], 3)}", size=14, bold=True)
            plane.draw_regions(pen, z[3])
            plane.draw_examples(pen, EXAMPLES.X, EXAMPLES.y, 5)
            pen.rectangle(pen.box, edge=palette.MUTED)

    def _draw_units(self, left: float, moment: Moment, activations: Array) -> None:
        """Across each row: the weights into a unit, its map, and its weight to the output."""
        Theta, row = moment.Theta, min(self.HEIGHT / len(activations), 52)
        digits = 1 if max(abs(Theta[l]).max() for l in Theta) >= 10 else 2
        draw_matrix(self.page, (left + 8, self.TOP), Theta[1], cell=(47, row), digits=digits)
        tiles = [
            Box(left + 181 - row / 2, self.TOP + row * unit, row, row).grown(-1.5)
            for unit in range(len(activations))
        ]
        plane.draw_unit_maps(self.page, tiles, activations)
        bias, outgoing = Theta[2][0, 0], Theta[2][0, 1:]
        self.page.text(left + 238, 58, number(bias, digits), palette.sign_colour(bias))
        draw_matrix(self.page, (left + 213, self.TOP), outgoing, cell=(50, row), digits=digits)


def caption(state: Runs) -> str:
    zero, constant, random = (
        different_rows(moment.Theta[1]) for moment in (state.zero, state.constant, state.random)
    )
    counts = tr(
        "Different rows in Θ⁽¹⁾ at step {step}, from left to right: {zero}, {constant}, {random}.",
        step=state.random.step,
        zero=zero,
        constant=constant,
        random=random,
    )
    J = state.random.costs[-1]
    if state.epsilon == 0:
        remark = tr("With ε_init = 0 the random start is all zeros too, and it never moves.")
    elif state.random.step == 0:
        remark = tr("Each map shows a unit's activation over the plane: white is 0, green is 1.")
    elif abs(J - np.log(2)) < 0.01 and state.epsilon < 1:
        remark = tr("The random start is so near zero that J has hardly left 0.693.")
    elif state.epsilon >= 10:
        remark = tr("The random units are saturated: mostly near 0 or 1, where g′ is tiny.")
    elif len(state.random.Theta[1]) == 1:
        remark = tr("One hidden unit gives one straight boundary, however it starts.")
    elif J < 0.2:
        remark = tr("The random units have found different jobs, and together they fit the data.")
    else:
        remark = tr("The random units differ, but they have not found a good fit so far.")
    return counts + " " + remark


def explore() -> Explorer[Runs]:
    return Explorer(
        tr("Zero, constant and random starts, with their weights, hidden units and cost curves"),
        train,
        StartsPicture(),
        caption,
        controls={
            "epsilon": ladder("ε_init", EPSILONS, 2),
            "hidden": slider(tr("hidden units"), 1, 6, 4),
            "seed": slider(tr("seed"), 1, 10, 1),
            "step": Timeline(tr("step"), STEPS, STEPS, STRIDE, per_second=20),
        },
        presets={
            later("Before training"): {"step": 0},
            later("Stuck at zero"): {"epsilon": 0},
            later("Six copies"): {"hidden": 6},
            later("Too small"): {"epsilon": 0.01},
            later("Too large"): {"epsilon": 30},
            later("Unlucky seed"): {"hidden": 3, "seed": 5},
        },
        columns=3,
    )
