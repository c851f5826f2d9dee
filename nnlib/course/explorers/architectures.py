"""Lesson 08: λ, width and depth against validation accuracy, and what the hidden units look for."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

import nnlib as nn
from nnlib.course.digits import explorer_digits
from nnlib.course.drawing import palette
from nnlib.course.drawing.box import Box
from nnlib.course.drawing.legend import Key, draw_legend
from nnlib.course.drawing.pen import Axis, Pen
from nnlib.course.drawing.picture import Picture
from nnlib.course.drawing.pixels import draw_pixel_weights
from nnlib.course.live import Explorer, ladder
from nnlib.course.runs import train_gradually
from nnlib.course.scores import Scored, scored
from nnlib.language import later, tr
from nnlib.symbols import architecture

CHOICES: dict[str, list[int]] = {
    "lam": [0, 1, 3, 10, 30],
    "width": [2, 5, 10, 25, 50],
    "depth": [1, 2, 3, 5],
}
ROUNDS = [1, 4] + [5] * 7


class Design(NamedTuple):
    lam: int
    width: int
    depth: int

    @property
    def sizes(self) -> list[int]:
        return [400, *[self.width] * self.depth, 10]

    def varying(self, name: str) -> list["Design"]:
        return [self._replace(**{name: value}) for value in CHOICES[name]]


@dataclass(frozen=True)
class Comparison:
    """The chosen design, and as many of those one control away as have been trained."""

    chosen: Design
    results: dict[Design, Scored]


_finished: dict[Design, Scored] = {}  # at most one for each of the 100 designs


def _results(design: Design) -> Iterator[Scored]:
    """Ever better results, or the final one at once if it is known."""
    if design not in _finished:
        training, validation = explorer_digits()
        start, Y = nn.random_weights(design.sizes, rng=0), nn.one_hot(training.y, 10)
        for run in train_gradually(start, training.X, Y, design.lam, ROUNDS):
            result = scored(run.Theta, training, validation)
            yield result
        _finished[design] = result
    yield _finished[design]


def comparisons(lam: int, width: int, depth: int) -> Iterator[Comparison]:
    chosen = Design(lam, width, depth)
    others = [design for name in CHOICES for design in chosen.varying(name) if design != chosen]
    results = {design: _finished[design] for design in others if design in _finished}
    for result in _results(chosen):
        results[chosen] = result
        yield Comparison(chosen, dict(results))
    for design in others:
        for _ in _results(design):
            yield Comparison(chosen, dict(results))  # a chance for the next move to overtake
        results[design] = _finished[design]
    yield Comparison(chosen, results)


class ComparisonPicture(Picture[Comparison]):
    def __init__(self) -> None:
        super().__init__(height=350)
        self.keys = [
            Key(tr("training"), palette.TRAINING),
            Key(tr("validation"), palette.VALIDATION, dashed=True),
        ]
        self.plots: dict[str, Pen] = {}
        for i, (name, label) in enumerate(_labels().items()):
            places = {float(place): str(value) for place, value in enumerate(CHOICES[name])}
            across = Axis(-0.6, len(places) - 0.4, label, ticks=places)
            ticks = {share: "" if i else f"{share:.0%}" for share in (0, 0.25, 0.5, 0.75, 1)}
            up = Axis(0, 1.04, "" if i else tr("accuracy"), ticks=ticks)
            self.plots[name] = self.plot(Box(62 + 164 * i, 34, 154, 245), "", across, up)
        self.heading(Box(62, 34, 482, 0), tr("Changing one thing at a time"))
        draw_legend(self.page, 200, 336, self.keys, across=True)
        self.units = Box(566, 34, 268, 280)
        self.heading(self.units, tr("What layer 2 looks for"))
        note = tr("blue: ink turns it on; orange: off")
        self.page.text(self.units.centre[0], 336, note, palette.MUTED, 12)
        for x, sign, fill, ink in (
            (574, "+", palette.WEIGHT_SHADES[-2], palette.PAPER),
            (826, "−", palette.WEIGHT_SHADES[1], palette.INK),
        ):
            self.page.rectangle(Box(x - 8, 328, 16, 16), fill)
            self.page.text(x, 336, sign, ink, 12)

    def draw(self, state: Comparison) -> None:
        for name, pen in self.plots.items():
            designs = state.chosen.varying(name)
            here = designs.index(state.chosen)
            pen.bar(here - 0.4, here + 0.4, 0, 2, palette.HIGHLIGHT, 0.5)
            self._draw_scores(pen, [state.results.get(design) for design in designs])
        rows = state.results[state.chosen].Theta[1][:, 1:]
        for box, weights in zip(self.units.tiles(len(rows), gap=3), rows, strict=True):
            draw_pixel_weights(self.page, box, weights)

    def _draw_scores(self, pen: Pen, results: list[Scored | None]) -> None:
        scores = np.array([result[1:] if result else (np.nan, np.nan) for result in results])
        places = np.arange(len(scores))
        for values, key in zip(scores.T, self.keys, strict=True):
            pen.line(places, values, key.colour, 2, key.dashed)
            pen.dots(places, values, key.colour, 8)
        for place, value in enumerate(scores[:, 1]):
            if not np.isnan(value):
                label = f"{100 * value:.0f}"
                pen.text(place, value - 0.055, label, palette.VALIDATION, 12, behind=palette.PAPER)


def _labels() -> dict[str, str]:
    return {"lam": "λ", "width": tr("width"), "depth": tr("hidden layers")}


def caption(state: Comparison) -> str:
    result = state.results[state.chosen]
    return tr(
        "{sizes} has {count:,} weights. With λ = {lam}, it reads {training:.1%} of its 1,000 "
        "training digits and {validation:.1%} of the validation digits.",
        sizes=architecture(state.chosen.sizes),
        count=sum(matrix.size for matrix in result.Theta.values()),
        lam=state.chosen.lam,
        training=result.training,
        validation=result.validation,
    )


def explore() -> Explorer[Comparison]:
    start = Design(lam=3, width=25, depth=1)._asdict()
    return Explorer(
        tr("Accuracy against λ, width and depth, beside the hidden units' weights as images"),
        comparisons,
        ComparisonPicture(),
        caption,
        controls={
            name: ladder(label, CHOICES[name], start[name]) for name, label in _labels().items()
        },
        presets={
            later("No penalty"): {"lam": 0},
            later("Too much penalty"): {"lam": 30},
            later("Too narrow"): {"width": 2},
            later("Five hidden layers"): {"depth": 5},
        },
        columns=3,
    )
