"""Lesson 08: gradient descent against L-BFGS, for the same number of evaluations of J and D."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

import numpy as np

import nnlib as nn
from nnlib.arrays import Array, Weights
from nnlib.course.digits import explorer_digits
from nnlib.course.drawing import palette
from nnlib.course.drawing.box import Box
from nnlib.course.drawing.curves import draw_costs
from nnlib.course.drawing.legend import Key, draw_legend
from nnlib.course.drawing.pen import Axis
from nnlib.course.drawing.picture import Picture
from nnlib.course.live import Explorer, Timeline, ladder
from nnlib.course.runs import Descent
from nnlib.course.scores import accuracy
from nnlib.language import later, tr
from nnlib.threads import scipy_on_one_thread

SIZES, LAMBDA, LAST = [400, 25, 10], 1, 150
START = nn.random_weights(SIZES, rng=0)
DESCENT, LBFGS = palette.INK, palette.GRADIENT

Score = tuple[float, float]  # J, and the validation accuracy


def _problem() -> tuple[Array, Array, float]:
    training, _ = explorer_digits()
    return training.X, nn.one_hot(training.y, 10), LAMBDA


def _score(Theta: Weights, J: float) -> Score:
    return J, accuracy(Theta, explorer_digits()[1])


@cache
def lbfgs_scores() -> Array:
    """At every θ that `minimize` asks about, the trials that it rejects included."""
    from scipy.optimize import minimize

    problem, scores = _problem(), []

    def watched(theta: Array) -> tuple[float, Array]:
        theta = theta.astype(problem[0].dtype)  # the precision that gradient descent runs in
        J, gradient = nn.cost_function(theta, SIZES, *problem)
        scores.append(_score(nn.roll(theta, SIZES), J))
        return J, gradient

    with scipy_on_one_thread():
        options = {"maxfun": LAST, "ftol": 0}
        minimize(watched, nn.unroll(START), jac=True, method="L-BFGS-B", options=options)
    return np.array(scores)


@cache
def _descent(alpha: float) -> Descent:
    # The weights of every step at every α would take 85 MB.
    return Descent(START, *_problem(), alpha, measure=_score, keep_weights=False)


@dataclass(frozen=True)
class Race:
    """Each optimiser has a row of scores for evaluations 0, 1, 2, …, where 0 is the start."""

    descent: Array
    lbfgs: Array


def races(alpha: float, evaluations: int) -> Iterator[Race]:
    for moment in _descent(alpha).until(evaluations):
        yield Race(np.array(moment.measures), lbfgs_scores()[: moment.step + 1])


class RacePicture(Picture[Race]):
    def __init__(self) -> None:
        super().__init__(height=342)
        across = Axis(0, LAST, tr("evaluations of J and D"))
        J = Axis(0.3, 50, tr("cost J (log scale)"), log=True, ticks=[0.5, 1, 2, 5, 10, 20])
        percent = Axis(0, 1, tr("accuracy"), ticks={k / 5: f"{k / 5:.0%}" for k in range(6)})
        self.plots = [
            self.plot(Box(55, 34, 340, 240), tr("Training cost: lower is better"), across, J),
            self.plot(Box(485, 34, 340, 240), tr("Validation: higher is better"), across, percent),
        ]

    def draw(self, state: Race) -> None:
        runs = [
            (state.descent, Key(tr("gradient descent"), DESCENT, dashed=True)),
            (state.lbfgs, Key("L-BFGS", LBFGS)),
        ]
        for scores, key in runs:
            for pen, values in zip(self.plots, scores.T, strict=True):
                draw_costs(pen, values, key.colour, key.dashed)
        draw_legend(self.page, 310, 328, [key for _, key in runs], across=True)


def caption(state: Race) -> str:
    return tr(
        "Evaluations: {count}. Gradient descent has J = {J_descent:.2f} and reads {descent:.0%} of "
        "the validation digits. L-BFGS has J = {J_lbfgs:.2f} and reads {lbfgs:.0%}.",
        count=len(state.descent) - 1,
        J_descent=state.descent[-1, 0],
        descent=state.descent[-1, 1],
        J_lbfgs=state.lbfgs[-1, 0],
        lbfgs=state.lbfgs[-1, 1],
    )


def explore() -> Explorer[Race]:
    return Explorer(
        tr("Gradient descent against L-BFGS: cost and validation accuracy, per evaluation"),
        races,
        RacePicture(),
        caption,
        controls={
            "evaluations": Timeline(tr("evaluations"), LAST, 50),
            "alpha": ladder(tr("learning rate α"), [0.1, 0.3, 1, 2, 3, 5, 10], 1),
        },
        presets={
            later("α too small"): {"alpha": 0.1, "evaluations": LAST},
            later("The best α"): {"alpha": 2, "evaluations": LAST},
            later("α too large"): {"alpha": 10, "evaluations": LAST},
        },
    )
