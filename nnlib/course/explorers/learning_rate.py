"""Lesson 04: gradient descent at a chosen learning rate, on nnlib's gradient or the learner's."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np

import nnlib as nn
from nnlib.arrays import Gradient, Objective
from nnlib.course.drawing import palette, plane
from nnlib.course.drawing.box import Box
from nnlib.course.drawing.curves import draw_costs
from nnlib.course.drawing.legend import Key, draw_legend
from nnlib.course.drawing.pen import Axis
from nnlib.course.drawing.picture import Picture
from nnlib.course.live import Explorer, Timeline, ladder
from nnlib.course.runs import Descent, Moment, objective_with
from nnlib.course.scores import count_right
from nnlib.language import later, tr
from nnlib.symbols import number

DATA = nn.datasets.circles(80)
Y = nn.one_hot(DATA.y, 1)
START = nn.random_weights([2, 6, 4, 1], rng=3)
LAMBDA = 0.01  # above 0, so that a mistake in the penalty shows too
RATES = [0.01, 0.03, 0.1, 0.3, 1, 3, 12, 30, 100, 300, 1000, 3000]
LAST_STEP = 400
HIGHEST_COST = 30
LEARNT = 0.1  # a cost below this


@dataclass(frozen=True)
class Progress:
    alpha: float
    run: Moment
    reference: Moment | None  # nnlib's run, where the gradient in use differs from nnlib's

    @property
    def right(self) -> int:
        return count_right(self.run.Theta, DATA.X, DATA.y)

    @property
    def rises(self) -> int:
        return int((np.diff(self.run.costs) > 1e-9).sum())


class Trainer:
    """Remembers its runs, so that the timeline can be wound back."""

    def __init__(self, gradient: Gradient) -> None:
        self.gradient, self._objective = gradient, objective_with(gradient)
        self._descent = lru_cache(2 * len(RATES))(self._new_descent)

    def progress(self, step: int, alpha: float) -> Iterator[Progress]:
        for run in self._descent(alpha, self._objective).until(step):
            reference = None
            if self._is_wrong:
                *_, reference = self._descent(alpha, nn.cost_and_gradient).until(run.step)
            yield Progress(alpha, run, reference)

    @cached_property
    def _is_wrong(self) -> bool:
        return not nn.gradient_check(START, DATA.X, Y, LAMBDA, gradient=self.gradient)

    @staticmethod
    def _new_descent(alpha: float, objective: Objective) -> Descent:
        return Descent(START, DATA.X, Y, LAMBDA, alpha, objective=objective)


class TrainingPicture(Picture[Progress]):
    def __init__(self) -> None:
        super().__init__(height=350)
        self.curve = self.plot(
            Box(62, 34, 430, 270),
            tr("The cost should fall at every step"),
            Axis(0, LAST_STEP, tr("step")),
            Axis(0.02, HIGHEST_COST, tr("cost J (log scale)"), log=True, ticks=[0.1, 1, 10]),
        )
        self.plane = self.plot(Box(560, 34, 270, 270), tr("The boundary"), plane.X1, plane.X2)

    def draw(self, state: Progress) -> None:
        plane.draw_decision(self.plane, state.run.Theta)
        plane.draw_examples(self.plane, DATA.X, DATA.y, 8)
        if state.reference:
            draw_costs(self.curve, state.reference.costs, palette.GRADIENT, dashed=True)
        draw_costs(self.curve, state.run.costs)
        if state.reference:
            keys = [Key(tr("this gradient"), palette.TRAINING)]
            keys.append(Key(tr("the right gradient"), palette.GRADIENT, dashed=True))
            draw_legend(self.page, 76, 272, keys)
        if state.run.diverged:
            self._warn(tr("Diverged: J ran away, and training stopped"))
        elif state.run.costs[-1] > HIGHEST_COST:
            self._warn(tr("J is off the top of the chart"))

    def _warn(self, text: str) -> None:
        self.curve.text(LAST_STEP / 2, 3, text, size=16, bold=True, behind=palette.HIGHLIGHT)


def _verdict(state: Progress) -> str:
    run = state.run
    if state.reference:
        J = number(state.reference.costs[-1], 3)
        return tr("This gradient is not the slope of J. With the right one, J is {J} here.", J=J)
    if run.diverged:
        return tr("Then it diverged: α = {alpha:g} is far too large.", alpha=state.alpha)
    if run.step == 0:
        return tr("These are the random starting weights. Press Play.")
    if min(run.costs[-2:]) > run.costs[0]:
        return tr("The steps overshoot so far that J is higher than at the start.")
    if state.rises:
        return tr("Steps that overshot, so that J went up: {rises}.", rises=state.rises)
    if run.costs[-1] < LEARNT:
        return tr("J has fallen at every step, and the rings are learnt.")
    return tr("J has fallen at every step, but has far to go.")


def caption(state: Progress) -> str:
    return tr(
        "Step {step}: J = {J}, and {right} of {m} examples are right. {verdict}",
        step=state.run.step,
        J=number(state.run.costs[-1], 3),
        right=state.right,
        m=len(DATA),
        verdict=_verdict(state),
    )


def explore(gradient: Gradient = nn.backprop) -> Explorer[Progress]:
    """`gradient` has the signature of `nn.backprop`."""
    return Explorer(
        tr("Gradient descent on two rings of points: the cost curve and the boundary"),
        Trainer(gradient).progress,
        TrainingPicture(),
        caption,
        controls={
            # At a large α the whole plane changes colour on every step. Even steps do not flash.
            "step": Timeline(tr("step"), LAST_STEP, stride=2),
            "alpha": ladder(tr("learning rate α"), RATES, 1),
        },
        presets={
            later("Too small"): {"alpha": 0.03, "step": LAST_STEP},
            later("Good"): {"step": LAST_STEP},
            later("Too large"): {"alpha": 12, "step": LAST_STEP},
            later("Diverges"): {"alpha": 3000, "step": LAST_STEP},
        },
    )
