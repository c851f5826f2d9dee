"""Lesson 05: the gradient check against backpropagation, counted and then timed."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial
from time import perf_counter
from timeit import repeat

import ipywidgets as widgets
import numpy as np

import nnlib as nn
from nnlib import gradients, numerical, weights
from nnlib.arrays import Array
from nnlib.course.drawing import palette
from nnlib.course.drawing.box import Box
from nnlib.course.drawing.picture import Picture
from nnlib.course.live import Control, Explorer, ladder
from nnlib.language import later, tr
from nnlib.symbols import architecture

INPUTS, EXAMPLES = 10, 100
WIDTHS = [2, 5, 10, 20, 40]
BACKPROP_PASSES = 2  # one forward and one back


@dataclass(frozen=True)
class Race:
    sizes: list[int]
    parameters: int
    checked: int = 0
    check_seconds: float = 0
    backprop_seconds: float = 0

    @property
    def check_passes(self) -> int:
        return 2 * self.parameters


def race(width: int, timing: bool) -> Iterator[Race]:
    """The check takes a parameter at a time, so that the next move can overtake it."""
    sizes, rng = [INPUTS, width, width, 1], np.random.default_rng(0)
    Theta = nn.random_weights(sizes, rng=rng)
    theta = nn.unroll(Theta)
    state = Race(sizes, len(theta))
    yield state
    if not timing:
        return
    X, Y = rng.normal(size=(EXAMPLES, INPUTS)), nn.one_hot(rng.integers(2, size=EXAMPLES), 1)

    def J(index: int, weight: Array) -> float:
        moved = theta.copy()
        moved[index] = weight[0]
        return gradients.cost(weights.roll(moved, sizes), X, Y)

    times = repeat(lambda: gradients.backprop(Theta, X, Y), number=1, repeat=9)
    state = replace(state, backprop_seconds=float(np.median(times)))
    for index in range(len(theta)):
        started = perf_counter()
        numerical.numerical_gradient(partial(J, index), theta[[index]])
        seconds = state.check_seconds + perf_counter() - started
        state = replace(state, checked=index + 1, check_seconds=seconds)
        yield state


class RacePicture(Picture[Race]):
    COUNTED, TIMED = Box(160, 36, 540, 76), Box(160, 160, 540, 76)

    def __init__(self) -> None:
        super().__init__(height=250)
        self.heading(self.COUNTED, tr("Passes through the network, for one gradient"))
        self.heading(self.TIMED, tr("Time on this computer, for one gradient"))
        for box in (self.COUNTED, self.TIMED):
            self.page.line(box.x, [box.y, box.bottom], palette.MUTED, 1)
            for lane, name in enumerate([tr("backpropagation"), tr("numerical gradient")]):
                self.page.text(box.x - 10, box.y + 19 + 38 * lane, name, size=14, align="right")

    def draw(self, state: Race) -> None:
        for lane, passes in enumerate([BACKPROP_PASSES, state.check_passes]):
            self._bar(self.COUNTED, lane, passes / state.check_passes, f"{passes:,}")
        if not state.checked:
            self.page.text(*self.TIMED.centre, tr("not timed yet"), palette.MUTED, 14)
            return
        expected = state.check_seconds * state.parameters / state.checked
        for lane, seconds in enumerate([state.backprop_seconds, state.check_seconds]):
            label = tr("{time} ms", time=f"{1000 * seconds:,.2f}")
            self._bar(self.TIMED, lane, min(seconds / expected, 1), label)

    def _bar(self, box: Box, lane: int, share: float, label: str) -> None:
        bar = Box(box.x, box.y + 5 + 38 * lane, max(share * box.width, 1.5), 28)
        self.page.rectangle(bar, [palette.GRADIENT, palette.POSITIVE][lane])
        self.page.text(bar.right + 8, bar.centre[1], label, size=15, align="left", bold=True)


def caption(state: Race) -> str:
    network = {"sizes": architecture(state.sizes), "parameters": f"{state.parameters:,}"}
    if not state.checked:
        return tr(
            "The {sizes} network has {parameters} parameters, and the numerical gradient takes two "
            "forward passes for each. Backpropagation takes one pass forward and one back in all.",
            **network,
        )
    if state.checked < state.parameters:
        return tr("Parameters measured: {done} of {parameters}.", done=state.checked, **network)
    return tr(
        "For the {parameters} parameters of the {sizes} network, the numerical gradient took "
        "{ratio} times as long as backpropagation.",
        ratio=f"{state.check_seconds / state.backprop_seconds:,.0f}",
        **network,
    )


def explore() -> Explorer[Race]:
    return Explorer(
        tr("The numerical gradient against backpropagation, in passes and in time"),
        race,
        RacePicture(),
        caption,
        controls={
            "width": ladder(tr("hidden layer size"), WIDTHS, 10),
            "timing": Control(widgets.ToggleButton(description=tr("Stopwatch"))),
        },
        presets={
            later("Time a small network"): {"width": 10, "timing": True},
            later("Time a larger one"): {"width": 40, "timing": True},
        },
    )
