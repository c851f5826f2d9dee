"""Lesson 07: shift a pictogram or add noise to it, and watch the four outputs."""

from dataclasses import dataclass
from functools import cache

import numpy as np

import nnlib as nn
from nnlib.arrays import Array, Weights
from nnlib.course.drawing import palette
from nnlib.course.drawing.box import Box
from nnlib.course.drawing.pen import Axis
from nnlib.course.drawing.picture import Picture
from nnlib.course.drawing.pixels import draw_pixels
from nnlib.course.live import Explorer, choice, slider
from nnlib.datasets import Dataset, shift, shifted
from nnlib.language import later, tr

REACH = 4  # pixels; the training copies move by 2 at most
MOVES = np.array([(r, d) for d in range(-REACH, REACH + 1) for r in range(-REACH, REACH + 1)])
SPECKLE = np.random.default_rng(0).standard_normal(400)


@cache
def split() -> tuple[Dataset, ...]:
    """The lesson's training and held-out pictures."""
    return nn.datasets.road_users().split(0.75, 0.25)


@cache
def trained(on_copies: bool) -> Weights:
    """The lesson's network, or the same one trained on the centred pictures alone."""
    data = shifted(split()[0]) if on_copies else split()[0]
    start = nn.random_weights([400, 25, 4], rng=0)
    return nn.train(start, data.X, nn.one_hot(data.y, 4), lam=3, steps=60).Theta


@dataclass(frozen=True)
class Reading:
    kind: int
    move: tuple[int, int]
    x: Array
    h: Array
    predicted: int
    everywhere: Array  # the prediction after each of MOVES


def reading(kind: int, number: int, right: int, down: int, noise: float, copies: bool) -> Reading:
    held_out, Theta = split()[1], trained(copies)
    picture = held_out.X[held_out.y == kind][number - 1]
    X = (np.array([shift(picture, *move) for move in MOVES]) + noise * SPECKLE).clip(0, 1)
    here = MOVES.tolist().index([right, down])
    everywhere, h = nn.predict(Theta, X), nn.hypothesis(Theta, X)[here]
    return Reading(kind, (right, down), X[here], h, everywhere[here], everywhere)


class ReadingPicture(Picture[Reading]):
    def __init__(self) -> None:
        super().__init__(height=300)
        self.input = Box(6, 34, 220, 220)
        self.heading(self.input, tr("The 400 inputs"))
        self.bars = self.plot(
            Box(350, 34, 185, 220),
            tr("The four outputs"),
            Axis(0, 1, "h", ticks=[0, 0.5, 1]),
            Axis(3.5, -0.5, ticks=[]),
        )
        for k, name in enumerate(split()[1].classes):
            x, y = self.bars.place(0, k)[0]
            self.page.dots(x - 13, y, palette.class_colour(k), 12, palette.class_marker(k))
            self.page.text(x - 25, y, name, size=14, align="right")
        edge, ticks = REACH + 0.5, [-4, -2, 0, 2, 4]
        self.shifts = self.plot(
            Box(610, 34, 220, 220),
            tr("The answer at every shift"),
            Axis(-edge, edge, tr("pixels to the right"), ticks=ticks),
            Axis(edge, -edge, tr("pixels down"), ticks=ticks),
            grid=False,
        )
        around = np.array([-2.5, 2.5, 2.5, -2.5, -2.5])
        self.shifts.line(around, np.r_[around[0], around[:-1]], palette.MUTED, 1, dashed=True)

    def draw(self, state: Reading) -> None:
        draw_pixels(self.page, self.input, state.x)
        name = split()[1].classes[state.kind]
        self.page.text(self.input.centre[0], 275, tr("label: {name}", name=name), size=14)
        right, down = state.move
        self.shifts.dots(right, down, palette.HIGHLIGHT, 25, edge=palette.INK)
        for k, h in enumerate(state.h):
            colour = palette.class_colour(k)
            self.bars.bar(0, h, k - 0.3, k + 0.3, colour, 0.55)
            lit = palette.HIGHLIGHT if k == state.predicted else palette.PAPER
            self.bars.text(
                min(h, 0.72), k, f"{h:.2f}", size=14, align="left", behind=lit, nudge=(8, 0)
            )
            across, downwards = MOVES[state.everywhere == k].T
            self.shifts.dots(across, downwards, colour, 13, palette.class_marker(k))


def caption(state: Reading) -> str:
    return tr(
        "{mark} The network says {name}. The outputs add up to {total:.2f}. It gets this picture "
        "right at {right} of the {moves} shifts. The dashed square marks shifts of up to 2 pixels.",
        mark="✓" if state.predicted == state.kind else "✗",
        name=split()[1].classes[state.predicted],
        total=state.h.sum(),
        right=(state.everywhere == state.kind).sum(),
        moves=len(MOVES),
    )


def explore() -> Explorer[Reading]:
    held_out = split()[1]
    trained(False)  # now, so that no move has to wait for it
    training_sets = {True: tr("shifted copies"), False: tr("centred pictures")}
    return Explorer(
        tr("A pictogram, the network's four outputs for it, and its answer at every shift"),
        reading,
        ReadingPicture(),
        caption,
        controls={
            "kind": choice(tr("class"), dict(enumerate(held_out.classes)), 2),
            "number": slider(tr("picture"), 1, int(np.bincount(held_out.y).min()), 7),
            "copies": choice(tr("trained on"), training_sets, True),
            "right": slider(tr("shift right"), -REACH, REACH, 0),
            "down": slider(tr("shift down"), -REACH, REACH, 0),
            "noise": slider(tr("noise"), 0, 1, 0, step=0.05),
        },
        presets={
            later("Small shift"): {"down": -2},
            later("Never saw a shift"): {"down": -2, "copies": False},
            later("Shifted too far"): {"right": -4},
            later("Heavy noise"): {"noise": 1},
        },
        columns=3,
    )
