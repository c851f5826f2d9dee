"""Lesson 03: what one output costs as h moves, for y = 0 and for y = 1."""

from dataclasses import dataclass

import numpy as np

from nnlib.course.drawing.box import Box
from nnlib.course.drawing.legend import Key, draw_legend
from nnlib.course.drawing.palette import HIGHLIGHT, INK, MUTED, class_colour, class_marker
from nnlib.course.drawing.pen import Axis, Span
from nnlib.course.drawing.picture import Picture
from nnlib.course.live import Explorer, choice, ladder
from nnlib.gradients import misfit
from nnlib.language import later, tr
from nnlib.network import sigmoid
from nnlib.symbols import number

OUTPUTS = [0.001, 0.003, 0.01, 0.02, *(n / 20 for n in range(1, 20)), 0.98, 0.99, 0.997, 0.999]


@dataclass(frozen=True)
class Prediction:
    h: float
    y: int
    z: float
    costs: tuple[float, float]  # if y were 0, and if it were 1


def _cost(z: float, y: int) -> float:
    return misfit(np.array([[z]]), np.array([[y]]))


def price(h: float, y: int) -> Prediction:
    z = float(np.log(h / (1 - h)))  # g, undone
    return Prediction(h, y, z, (_cost(z, 0), _cost(z, 1)))


class PredictionPicture(Picture[Prediction]):
    def __init__(self) -> None:
        super().__init__(height=360)
        cost = Axis(-0.5, 7.5, tr("cost"), ticks=[0, 2, 4, 6])
        self.by_h = self.plot(
            Box(55, 36, 345, 205),
            tr("Sure and wrong costs most"),
            Axis(-0.03, 1.03, tr("output h"), ticks=[0, 0.25, 0.5, 0.75, 1]),
            cost,
        )
        self.by_z = self.plot(
            Box(480, 36, 345, 205),
            tr("Against z, the wrong side is a ramp"),
            Axis(-7.5, 7.5, tr("weighted sum z"), ticks=[-6, -3, 0, 3, 6]),
            cost,
        )
        z = np.linspace(-7.5, 7.5, 151)
        keys = [
            Key("y = 0: −log(1 − h)", class_colour(0), True),
            Key("y = 1: −log h", class_colour(1)),
        ]
        for y, key in enumerate(keys):
            costs = [_cost(each, y) for each in z]
            self.by_h.line(sigmoid(z), costs, key.colour, 2.5, key.dashed)
            self.by_z.line(z, costs, key.colour, 2.5, key.dashed)
        draw_legend(self.page, 155, 56, keys)

    def draw(self, state: Prediction) -> None:
        y, cost = state.y, state.costs[state.y]
        for pen, x in ((self.by_h, state.h), (self.by_z, state.z)):
            pen.line(x, [0, cost], MUTED, 1)
            pen.dots(x, cost, HIGHLIGHT, 26, edge=None)
            pen.dots(x, cost, class_colour(y), 13, class_marker(y))
        lines = {
            305: ("−y log h", "− (1 − y) log(1 − h)"),
            339: (f"−{y} × log {state.h:g}", f"− {1 - y} × log {1 - state.h:g}"),
        }
        self.page.text(205, 305, tr("cost"), size=18, align="right")
        for height, terms in lines.items():
            self.page.text(222, height, "=", size=18)
            for x, label, term in zip((245, 415), (1, 0), terms, strict=True):
                span = Span(term, INK if label == y else MUTED, lit=label == y)
                self.page.text(x, height, [span], size=18, align="left")
        self.page.text(610, 339, f"= {number(cost, 3)}", size=18, align="left", bold=True)


def caption(state: Prediction) -> str:
    return tr(
        "The label is {y}, and the output gives that a chance of {chance:g}%, which costs {cost}. "
        "With the other label, the same output would cost {other}.",
        y=state.y,
        chance=100 * (state.h if state.y else 1 - state.h),
        cost=number(state.costs[state.y], 3),
        other=number(state.costs[1 - state.y], 3),
    )


def explore() -> Explorer[Prediction]:
    return Explorer(
        tr("The cost of one prediction against h and against z, for y = 0 and y = 1"),
        price,
        PredictionPicture(),
        caption,
        controls={
            "h": ladder(tr("output h"), OUTPUTS, 0.2),
            "y": choice(tr("label y"), {0: "0", 1: "1"}, 1),
        },
        presets={
            later("Sure and right"): {"h": 0.99},
            later("No idea"): {"h": 0.5},
            later("Sure and wrong"): {"h": 0.01},
            later("The other label"): {"h": 0.99, "y": 0},
        },
    )
