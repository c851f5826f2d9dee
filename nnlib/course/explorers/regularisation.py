"""Lesson 03: λ moves a network from overfitting to underfitting."""

from dataclasses import dataclass

import numpy as np

from nnlib.course.drawing import plane
from nnlib.course.drawing.box import Box
from nnlib.course.drawing.curves import draw_costs
from nnlib.course.drawing.legend import Key, draw_legend
from nnlib.course.drawing.palette import HIGHLIGHT, MUTED, PENALTY, TRAINING, VALIDATION
from nnlib.course.drawing.pen import Axis
from nnlib.course.drawing.picture import Picture
from nnlib.course.live import Explorer, ladder, switch
from nnlib.course.moons import AXES, STEPS, TRAINING_SET, VALIDATION_SET, Run, run_with
from nnlib.language import later, tr
from nnlib.symbols import number

LAMBDAS = [0, 0.0003, 0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 1, 3, 10]
CEILING = 1.2  # of the cost axes
NEAR_BEST = 1.25  # a validation misfit within this factor of the lowest is a good fit


@dataclass(frozen=True)
class Choice:
    run: Run
    show_validation: bool


def best_run() -> Run:
    return min(map(run_with, LAMBDAS), key=lambda run: run.validation[-1])


def choose(lam: float, show_validation: bool) -> Choice:
    return Choice(run_with(lam), show_validation)


def _place(lam: float) -> float:
    """On a log axis, with 0 at its left end."""
    return lam or LAMBDAS[1] / 4


class LambdaPicture(Picture[Choice]):
    def __init__(self) -> None:
        super().__init__(height=350)
        self.plane = self.plot(Box(42, 36, 244, 246), tr("The boundary"), *AXES)
        ticks = [0, 0.5, 1]
        self.by_step = self.plot(
            Box(352, 36, 208, 246),
            tr("J = misfit + penalty"),
            Axis(0, STEPS, tr("training step"), ticks=[0, 50, 100, 150]),
            Axis(0, CEILING, tr("cost"), ticks=ticks),
        )
        names = {_place(lam): f"{lam:g}" for lam in (0, 0.001, 0.03, 1, 10)}
        self.by_lam = self.plot(
            Box(618, 36, 210, 246),
            tr("After training, for each λ"),
            Axis(_place(0) / 1.6, 1.6 * LAMBDAS[-1], "λ", log=True, ticks=names),
            Axis(0, CEILING, tr("misfit"), ticks=ticks),
        )
        self.runs = [run_with(lam) for lam in LAMBDAS]
        draw_legend(self.page, 95, 337, plane.class_keys(["y = 0", "y = 1"]), across=True)
        keys = [
            Key(tr("training misfit"), TRAINING),
            Key(tr("penalty, stacked on it"), PENALTY, marker="s"),
            Key(tr("validation misfit"), VALIDATION, dashed=True),
        ]
        draw_legend(self.page, 352, 337, keys, across=True)

    def draw(self, state: Choice) -> None:
        # A fine grid, since an overfitted boundary is sharp.
        plane.draw_decision(self.plane, state.run.Theta, cells=110)
        if state.show_validation:
            plane.draw_examples(self.plane, VALIDATION_SET.X, VALIDATION_SET.y, 6, hollow=True)
        plane.draw_examples(self.plane, TRAINING_SET.X, TRAINING_SET.y, 9)
        self._draw_steps(state.run)
        self._draw_ends(state.run)

    def _draw_steps(self, run: Run) -> None:
        # A run that has converged stays where it is.
        misfit, penalty, validation = (
            np.pad(costs, (0, STEPS + 1 - len(costs)), "edge")
            for costs in (run.misfit, run.penalty, run.validation)
        )
        steps = np.arange(STEPS + 1)
        outline = np.r_[steps, steps[::-1]], np.r_[misfit + penalty, misfit[::-1]]
        self.by_step.area(*outline, PENALTY, 0.6)
        draw_costs(self.by_step, misfit)
        draw_costs(self.by_step, validation, VALIDATION, dashed=True)

    def _draw_ends(self, chosen: Run) -> None:
        pen, here = self.by_lam, _place(chosen.lam)
        pen.line(here, [0, CEILING], HIGHLIGHT, 11)
        places = [_place(run.lam) for run in self.runs]
        pen.line(places, [run.misfit[-1] for run in self.runs], TRAINING)
        pen.line(places, [run.validation[-1] for run in self.runs], VALIDATION, dashed=True)
        pen.dots(here, chosen.misfit[-1], TRAINING, 10)
        above = chosen.validation[-1] > CEILING
        pen.dots(here, min(chosen.validation[-1], CEILING), VALIDATION, 11, "^" if above else "o")
        pen.text(0.0008, 1.1, tr("← overfit"), MUTED, 12, "left")
        pen.text(14, 1.1, tr("underfit →"), MUTED, 12, "right")


def caption(state: Choice) -> str:
    run, best = state.run, best_run()
    if run.validation[-1] <= NEAR_BEST * best.validation[-1]:
        text = later(
            "A good fit: the boundary follows the moons and lets some strays go. Training misfit "
            "{misfit} + penalty {penalty}. The validation misfit, {validation}, is near its lowest."
        )
    elif run.lam < best.lam:
        text = later(
            "Overfit: the boundary bends to suit stray examples. Training misfit {misfit} + "
            "penalty {penalty}, but on new examples the misfit is {validation}."
        )
    else:
        text = later(
            "Underfit: the weights are too small to follow the moons. Training misfit {misfit} + "
            "penalty {penalty}, and on new examples the misfit is {validation}."
        )
    return tr(
        text,
        misfit=number(run.misfit[-1]),
        penalty=number(run.penalty[-1]),
        validation=number(run.validation[-1]),
    )


def explore() -> Explorer[Choice]:
    return Explorer(
        tr("λ: the boundary, the cost split into misfit and penalty, and the validation misfit"),
        choose,
        LambdaPicture(),
        caption,
        controls={
            "lam": ladder(tr("penalty strength λ"), LAMBDAS, 0.001),
            "show_validation": switch(tr("show the validation examples (hollow)")),
        },
        presets={
            later("Overfit"): {"lam": 0},
            later("Good fit"): {"lam": 0.03},
            later("Underfit"): {"lam": 1},
            later("Nothing learnt"): {"lam": 10},
        },
    )
