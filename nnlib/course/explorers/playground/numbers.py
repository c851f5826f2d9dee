"""A run of gradient descent, and what the playground shows of it at one step."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any

import numpy as np

import nnlib as nn
from nnlib import gradients, network
from nnlib.arrays import Array, Gradient, Layers, Weights
from nnlib.course.drawing import plane
from nnlib.course.explorers.playground.examples import Examples, built_in
from nnlib.course.runs import Descent, Moment, objective_with
from nnlib.course.scores import count_right

STRIDE = 10  # steps between pictures
LAST_STEP = 4000
TABLE, DEFAULT = "table", "default"  # a choice of data, and one of ε_init
WIDTHS = ("s_2", "s_3", "s_4")  # the controls for the hidden layers


@dataclass(frozen=True)
class Setup:
    """All that decides a run."""

    examples: Examples
    hidden: tuple[int, ...]
    lam: float
    epsilon: float | None
    alpha: float
    seed: int
    gradient: Gradient | None  # None is nnlib's backprop

    @property
    def sizes(self) -> list[int]:
        return [len(self.examples.features), *self.hidden, self.examples.outputs]


class Run:
    """Remembers its weights and both misfits at every `STRIDE`-th step."""

    def __init__(self, setup: Setup) -> None:
        self.setup, data = setup, setup.examples
        self.Y, self.Y_held_out = (
            network.one_hot(y, data.outputs) for y in (data.y, data.y_held_out)
        )
        start = nn.random_weights(setup.sizes, setup.epsilon, setup.seed)
        objective = objective_with(setup.gradient or nn.backprop)
        self.descent = Descent(
            start, data.X, self.Y, setup.lam, setup.alpha, STRIDE, objective, self._misfits
        )

    def _misfits(self, Theta: Weights, J: float) -> tuple[float, float]:
        """On the training rows, and on the held-out rows."""
        data = self.setup.examples
        training = J - gradients.penalty(Theta, self.setup.lam, len(data.y))
        if not len(data.y_held_out):
            return training, np.nan
        return training, gradients.cost(Theta, data.X_held_out, self.Y_held_out)


@dataclass(frozen=True)
class Scene:
    """Most scenes on the way to a step are never drawn, so each part is computed when asked for."""

    run: Run
    moment: Moment
    plotted: tuple[int, int]  # the features across and up

    @property
    def examples(self) -> Examples:
        return self.run.setup.examples

    @property
    def misfits(self) -> Array:
        """Two rows, training and held-out, with a column for every `STRIDE`-th step so far."""
        return np.transpose(self.moment.measures)

    @cached_property
    def accuracies(self) -> list[float]:
        """On the training rows, then on the held-out rows if there are any."""
        data = self.examples
        parts = (data.X, data.y), (data.X_held_out, data.y_held_out)
        Theta = self.moment.Theta
        return [count_right(Theta, X, y) / len(y) for X, y in parts if len(y)]

    @cached_property
    def delta_sizes(self) -> dict[int, float]:
        """The mean of |δ⁽ˡ⁾| over the layer's units and the training rows."""
        _, a = network.forward(self.moment.Theta, self.examples.X)
        delta = gradients.errors(self.moment.Theta, a, self.run.Y)
        return {l: float(np.abs(delta[l]).mean()) for l in sorted(delta)}

    @cached_property
    def plane_weights(self) -> Weights:
        """A network on the two plotted features: the others, at their means, join the bias."""
        Theta, (across, up) = self.moment.Theta, self.plotted
        held = np.array([feature.mean for feature in self.examples.features])
        held[[across, up]] = 0
        bias, inputs = Theta[1][:, 0], Theta[1][:, 1:]
        columns = bias + inputs @ held, inputs[:, across], inputs[:, up] * (up != across)
        return Theta | {1: np.column_stack(columns)}

    def over_plane(self, cells: int) -> tuple[Layers, Layers]:
        """z and a on a grid of `cells` × `cells` over the plotted features."""
        axes = (self.examples.features[j].axis for j in self.plotted)
        return network.forward(self.plane_weights, plane.grid(cells, *axes))


class Runs:
    """Turns the controls' values into scenes, and remembers the last few runs."""

    def __init__(self, table: Examples | None, gradient: Gradient | None) -> None:
        self.table = table
        self._gradient = None if gradient in (nn.backprop, gradients.backprop) else gradient
        self._run = lru_cache(maxsize=4)(Run)

    def scenes(self, step: int, across: int, up: int, **values: Any) -> Scene | Iterator[Scene]:
        run = self._run(self._setup(values))
        plotted = (across, up) if values["data"] == TABLE else (0, 1)
        scenes = (Scene(run, moment, plotted) for moment in run.descent.until(step))
        is_one_frame = step <= run.descent.reached + STRIDE  # as in Play, with no time to settle
        return list(scenes)[-1] if is_one_frame else scenes

    def _setup(self, values: dict[str, Any]) -> Setup:
        table = self.table if values["data"] == TABLE else None
        return Setup(
            table or built_in(values["data"], values["classes"], round(values["noise"], 2)),
            tuple(values[name] for name in WIDTHS[: values["layers"]]),
            values["lam"],
            None if values["epsilon"] == DEFAULT else values["epsilon"],
            values["alpha"],
            values["seed"],
            self._gradient,
        )
