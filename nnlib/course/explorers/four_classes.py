"""Lesson 07: four classes in the plane, and what each of four outputs makes of it."""

from collections.abc import Iterator

import numpy as np

import nnlib as nn
from nnlib.arrays import Array, Weights
from nnlib.course.drawing import palette, plane
from nnlib.course.drawing.box import Box
from nnlib.course.drawing.legend import draw_legend
from nnlib.course.drawing.pen import Axis, Pen
from nnlib.course.drawing.picture import Picture
from nnlib.course.live import Explorer, ladder
from nnlib.course.runs import train_gradually
from nnlib.course.scores import Scored, scored
from nnlib.language import later, tr
from nnlib.symbols import subscript

K = 4
TRAINING_SET = nn.datasets.spirals(120, noise=0.09, rng=0, classes=K)
VALIDATION_SET = nn.datasets.spirals(400, noise=0.09, rng=1, classes=K)
CELLS = 56
GRID = plane.grid(CELLS)
MARKED = np.arange(len(GRID)).reshape(CELLS, CELLS)[2::3, 2::3].ravel()  # these may get a sign
CLEAR = 0.15  # a sum further than this from 1 gets one
ROUNDS = [4] + [40] * 20


def maps(Theta: Weights) -> tuple[Array, Array]:
    """The outputs' z and h on the grid, with a row for each class."""
    z, a = nn.forward(Theta, GRID)
    return z[max(z)], a[max(a)]


def sortings(lam: float, hidden: int) -> Iterator[Scored]:
    start = nn.random_weights([2, hidden, K] if hidden else [2, K], rng=0)
    for run in train_gradually(start, TRAINING_SET.X, nn.one_hot(TRAINING_SET.y, K), lam, ROUNDS):
        yield scored(run.Theta, TRAINING_SET, VALIDATION_SET)


class SortingPicture(Picture[Scored]):
    def __init__(self) -> None:
        super().__init__(height=345)
        self.plane = self.plot(
            Box(48, 34, 264, 264), tr("The largest output wins"), plane.X1, plane.X2, grid=False
        )
        self.heading(Box(335, 34, 250, 0), tr("One class against the rest"))
        self.outputs = [Box(335 + k % 2 * 130, 34 + k // 2 * 144, 120, 120) for k in range(K)]
        names = [tr("h{k}: class {name}", k=subscript(k + 1), name=k) for k in range(K)]
        for box, key in zip(self.outputs, plane.class_keys(names), strict=True):
            draw_legend(self.page, box.x, box.bottom + 11, [key])
        self.page.text(460, 331, tr("white is 0, green is 1"), palette.MUTED, 12)
        self.total = self.page.within(Box(610, 34, 222, 222), plane.X1, plane.X2)
        self.heading(self.total.box, tr("Their sum need not be 1"))
        scale = Box(625, 270, 192, 14)
        self.page.image(_sum_colours(np.linspace(0, 2, 96)[None]), scale)
        sums = np.linspace(0, 2, 17)[1:-1]
        ramp = self.page.within(scale, Axis(0, 2), Axis(-1, 1))
        _draw_signs(ramp, np.column_stack([sums, np.zeros_like(sums)]), sums)
        self.page.rectangle(scale, edge=palette.MUTED)
        for x, label in ((scale.x, "0"), (scale.centre[0], "1"), (scale.right, "≥ 2")):
            self.page.text(x, 297, label, palette.MUTED, 12)
        self.page.text(scale.centre[0], 319, "h₁ + h₂ + h₃ + h₄")

    def draw(self, state: Scored) -> None:
        z, h = maps(state.Theta)
        plane.draw_regions(self.plane, z)
        plane.draw_examples(self.plane, TRAINING_SET.X, TRAINING_SET.y)
        plane.draw_unit_maps(self.page, self.outputs, h)
        for k, box in enumerate(self.outputs):
            own = TRAINING_SET.take(TRAINING_SET.y == k)
            plane.draw_examples(self.page.within(box, plane.X1, plane.X2), own.X, own.y, 5)
        total = h.sum(axis=0)
        self.total.image(_sum_colours(plane.as_maps(total[None])[0]), smooth=True)
        _draw_signs(self.total, GRID[MARKED], total[MARKED])
        self.total.rectangle(self.total.box, edge=palette.MUTED)
        self._mark_extremes(total)

    def _mark_extremes(self, total: Array) -> None:
        low, high = GRID[total.argmin()], GRID[total.argmax()]
        apart = 0.2 if high[1] >= low[1] else -0.2  # so that the two labels cannot meet
        for (x1, x2), value, shift in ((low, total.min(), -apart), (high, total.max(), apart)):
            self.total.dots(x1, x2, palette.INK, 7)
            x1, x2 = np.clip([x1 - 0.3 * np.sign(x1), x2 + shift / 2], -1.2, 1.2)
            label = self.total.text(x1, x2, f"{value:.2f}", behind=palette.PAPER)
            self.page.rectangle(label.grown(2), edge=palette.MUTED)  # parts it from a − beside it


def _sum_colours(total: Array) -> Array:
    return palette.paint(total, palette.PALE_SIGNED, 0, 2)


def _draw_signs(pen: Pen, points: Array, total: Array) -> None:
    """+ where the sum is clearly above 1 and − where it is below, for readers without colour."""
    for marker, where in (("+", total > 1 + CLEAR), ("_", total < 1 - CLEAR)):
        x, y = points[where].T
        pen.dots(x, y, None, 6, marker, palette.INK, 1.1)


def caption(state: Scored) -> str:
    total = maps(state.Theta)[1].sum(axis=0)
    return tr(
        "Right on {training:.0%} of the training points, and on {validation:.0%} of 400 validation "
        "points. Across the plane, the sum of the four outputs runs from {low:.2f} to {high:.2f}.",
        training=state.training,
        validation=state.validation,
        low=total.min(),
        high=total.max(),
    )


def explore() -> Explorer[Scored]:
    return Explorer(
        tr("Four classes in the plane: the prediction, each output's map, and their sum"),
        sortings,
        SortingPicture(),
        caption,
        controls={
            "hidden": ladder(tr("hidden units"), [0, 1, 2, 3, 4, 6, 8, 12, 16], 12),
            "lam": ladder("λ", [0, 0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 1], 0.01),
        },
        presets={
            later("No hidden layer"): {"hidden": 0},
            later("Too few units"): {"hidden": 2},
            later("No penalty"): {"lam": 0},
            later("Too much penalty"): {"lam": 1},
        },
    )
