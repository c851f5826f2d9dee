"""Lesson 05: as ε shrinks, the secant closes on the tangent, until rounding takes over."""

from dataclasses import dataclass
from functools import cache

import numpy as np

import nnlib as nn
from nnlib import gradients
from nnlib.arrays import Array
from nnlib.course.drawing import palette
from nnlib.course.drawing.box import Box
from nnlib.course.drawing.legend import Key, draw_legend
from nnlib.course.drawing.pen import Axis, Pen, Span
from nnlib.course.drawing.picture import Picture
from nnlib.course.live import Explorer, ladder, switch
from nnlib.language import later, tr
from nnlib.numerical import RELATIVE_TOLERANCE
from nnlib.symbols import number, scientific

EXAMPLES = nn.datasets.xor(8)
THETA = nn.random_weights([2, 2, 1], epsilon=3, rng=0)
Y = nn.one_hot(EXAMPLES.y, 1)
WEIGHT = float(THETA[2][0, 0])  # the one that is nudged: the output's bias
SLOPE = float(nn.backprop(THETA, EXAMPLES.X, Y)[2][0, 0])

EPSILONS = [float(f"{digit}e{power}") for power in range(-17, 1) for digit in (1, 2, 5)][:-1]
ACROSS = np.linspace(-1.4, 1.4, 113)  # the magnified view, in units of ε
TWO_SIDED, ONE_SIDED = palette.POSITIVE, palette.NEGATIVE
PLACES = 16  # decimals shown: all that a float holds of a number just below 1


def J(nudge: float) -> float:
    moved = THETA[2].copy()
    moved[0, 0] += nudge
    return gradients.cost({1: THETA[1], 2: moved}, EXAMPLES.X, Y)


@dataclass(frozen=True)
class Secants:
    epsilon: float
    below: float  # J(θ − ε)
    here: float
    above: float

    @property
    def two_sided(self) -> float:
        return (self.above - self.below) / (2 * self.epsilon)

    @property
    def one_sided(self) -> float:
        return (self.above - self.here) / self.epsilon


@cache
def secants(epsilon: float) -> Secants:
    return Secants(epsilon, J(-epsilon), J(0), J(epsilon))


def error(slope: float) -> float:
    """As a share of the true slope."""
    return abs(slope - SLOPE) / abs(SLOPE)


@dataclass(frozen=True)
class View:
    secants: Secants
    rise: Array  # (J − J(θ)) / ε at each of ACROSS, so that slopes are the same at any ε
    with_one_sided: bool


def magnify(epsilon: float, with_one_sided: bool) -> View:
    rise = (np.array([J(share * epsilon) for share in ACROSS]) - J(0)) / epsilon
    return View(secants(epsilon), rise, with_one_sided)


class SecantPicture(Picture[View]):
    def __init__(self) -> None:
        super().__init__(height=388)
        self._draw_slice()
        self.lens = self.plot(
            Box(290, 28, 236, 186),
            tr("The yellow part, magnified"),
            Axis(-1.4, 1.4, ticks={-1: "θ − ε", 0: "θ", 1: "θ + ε"}),
            Axis(-0.62, 0.62, ticks=[]),
        )
        self.errors = self.plot(
            Box(602, 28, 226, 186),
            tr("The error is a V"),
            Axis(3e-18, 8, "ε", log=True, ticks=[1e-16, 1e-12, 1e-8, 1e-4, 1]),
            Axis(1e-13, 30, tr("error ÷ true slope"), log=True, ticks=[1e-12, 1e-8, 1e-4, 1]),
        )
        self.errors.bar(3e-18, 8, 1e-13, RELATIVE_TOLERANCE, palette.ACTIVATION, 0.1)
        self.errors.text(1e-17, 1e-12, tr("below 10⁻⁷"), palette.ACTIVATION, 12, "left")
        self.errors.text(1e-11, 4, tr("rounding"), palette.MUTED, 12)
        self.errors.text(2e-3, 4, tr("bending"), palette.MUTED, 12)
        self.errors.line(EPSILONS, [error(secants(e).two_sided) for e in EPSILONS], TWO_SIDED)
        self.one_sided_errors = [error(secants(e).one_sided) for e in EPSILONS]
        self.page.line([10, 830], 285, palette.FAINT, 1)
        self.page.text(
            100, 299, tr("yellow: digits left after subtracting"), palette.MUTED, 12, "left"
        )
        self.page.text(560, 299, tr("yellow: digits that match D"), palette.MUTED, 12, "left")

    def _draw_slice(self) -> None:
        self.whole = self.plot(
            Box(52, 28, 200, 186),
            tr("J along one weight"),
            Axis(WEIGHT - 3, WEIGHT + 3, tr("the weight θ"), ticks=[-2, 0, 2]),
            Axis(0.2, 2.2, "J", ticks=[0.5, 1, 1.5, 2]),
        )
        nudges = np.linspace(-3, 3, 61)
        self.curve = WEIGHT + nudges, [J(nudge) for nudge in nudges]

    def draw(self, state: View) -> None:
        found, epsilon = state.secants, state.secants.epsilon
        self._draw_frame(found)
        self.whole.line(*self.curve, palette.INK, 2.5)
        self._draw_lines(self.whole, state, (WEIGHT, found.here), 1)
        self.lens.line(ACROSS, state.rise, palette.INK, 4.5, alpha=0.75)
        self._draw_lines(self.lens, state, (0, 0), epsilon)
        self.page.text(408, 245, f"ε = {_spell(epsilon)}", size=14, bold=True)
        keys = [
            Key("J", palette.INK),
            Key(tr("tangent, with slope D"), palette.GRADIENT, dashed=True),
            Key(tr("two-sided secant"), TWO_SIDED, marker="o"),
        ]
        if state.with_one_sided:
            keys.append(Key(tr("one-sided secant"), ONE_SIDED, marker="s"))
            self.errors.line(EPSILONS, self.one_sided_errors, ONE_SIDED, 1.3)
            self.errors.dots(epsilon, min(error(found.one_sided), 30), ONE_SIDED, 10, "s")
        self.errors.dots(epsilon, np.clip(error(found.two_sided), 1e-13, 30), TWO_SIDED, 12)
        draw_legend(self.page, 52, 270, keys, across=True)
        self._draw_digits(state)

    def _draw_frame(self, found: Secants) -> None:
        """What the lens covers, kept large enough to see."""
        x, y = np.array([1.4, 0.62]) * max(found.epsilon, 0.2)
        self.whole.bar(
            WEIGHT - x, WEIGHT + x, found.here - y, found.here + y, palette.HIGHLIGHT, 0.55
        )

    def _draw_lines(self, pen: Pen, state: View, centre: tuple[float, float], unit: float) -> None:
        """The tangent and secants, on axes that put (θ, J) at `centre` and count in `unit`s."""
        found, (x, y) = state.secants, centre
        reach, ends = found.epsilon / unit, np.array([-3, 3])
        below, above = (y + (cost - found.here) / unit for cost in (found.below, found.above))
        if state.with_one_sided:
            pen.line(x + ends, y + found.one_sided * ends, ONE_SIDED, 1.6)
            pen.dots([x, x + reach], [y, above], ONE_SIDED, 11, "s")
        pen.line(x + ends, (below + above) / 2 + found.two_sided * ends, TWO_SIDED, 2)
        pen.line(x + ends, y + SLOPE * ends, palette.GRADIENT, 2, dashed=True)
        pen.dots([x - reach, x + reach], [below, above], TWO_SIDED, 10)

    def _draw_digits(self, state: View) -> None:
        found = state.secants
        above, below = number(found.above, PLACES), number(found.below, PLACES)
        cancelled = _shared(above, below)
        for row, (name, digits) in enumerate([("J(θ + ε)", above), ("J(θ − ε)", below)]):
            spans = [Span(digits[:cancelled], palette.MUTED), Span(digits[cancelled:], lit=True)]
            self._row(100, row, name, palette.INK, spans)
        self._row(
            100, 2, tr("difference"), palette.INK, [Span(number(found.above - found.below, PLACES))]
        )
        true = number(SLOPE, PLACES)
        self._row(560, 0, tr("D, by backpropagation"), palette.GRADIENT, [Span(true)])
        estimates = [(tr("two-sided: difference ÷ 2ε"), TWO_SIDED, found.two_sided)]
        if state.with_one_sided:
            estimates.append((tr("one-sided"), ONE_SIDED, found.one_sided))
        for row, (name, colour, slope) in enumerate(estimates, 1):
            digits = number(slope, PLACES)
            # A digit can match by luck when the error is larger than its place.
            earned = len("0.") + int(-np.log10(2 * abs(slope - SLOPE) + 1e-17))
            right = min(_shared(digits, true), earned)
            spans = [Span(digits[:right], lit=True), Span(digits[right:], palette.MUTED)]
            self._row(560, row, name, colour, spans)

    def _row(self, x: float, row: int, name: str, colour: str, spans: list[Span]) -> None:
        y = 323 + 25 * row
        self.page.text(x - 10, y, name, colour, 14, "right")
        self.page.text(x, y, [span for span in spans if span.text], size=14, align="left")


def _shared(first: str, second: str) -> int:
    """How many leading characters two numbers have in common."""
    pairs = enumerate(zip(first, second, strict=False))
    return next((place for place, (a, b) in pairs if a != b), len(first))


def _spell(value: float) -> str:
    return f"{value:g}" if value >= 0.01 else scientific(value, 0)


def caption(state: View) -> str:
    epsilon = state.secants.epsilon
    if WEIGHT + epsilon == WEIGHT:
        return tr(
            "ε is so small that θ + ε rounds back to θ. The two costs are the same number, "
            "so the slope comes out as 0."
        )
    if epsilon < 1e-14:
        text = later(
            "The two-sided slope is off by {error} of its size. A computer's numbers have gaps "
            "between them, so J is a staircase here, and the secant measures the stairs."
        )
    elif epsilon < 1e-6:
        text = later(
            "The two-sided slope is off by {error} of its size. J looks straight, but the more "
            "digits the two costs share, the fewer are left in their difference."
        )
    elif epsilon <= 5e-4:
        text = later(
            "The two-sided slope is off by only {error} of its size. J is nearly straight across "
            "the gap, and the difference of the two costs still has plenty of digits."
        )
    else:
        text = later(
            "The two-sided slope is off by {error} of its size, because J bends between θ − ε and "
            "θ + ε. A smaller ε will do better."
        )
    return tr(text, error=_spell(float(f"{error(state.secants.two_sided):.1g}")))


def explore() -> Explorer[View]:
    return Explorer(
        tr("A secant and the tangent of J, the same magnified, and the secant's error against ε"),
        magnify,
        SecantPicture(),
        caption,
        controls={
            "epsilon": ladder("ε", EPSILONS, 1.0, _spell),
            "with_one_sided": switch(tr("show the one-sided secant too"), True),
        },
        presets={
            later("ε too large"): {"epsilon": 2.0},
            later("Nearly straight"): {"epsilon": 0.1},
            later("The usual ε"): {"epsilon": 1e-4},
            later("ε too small"): {"epsilon": 1e-12},
            later("The staircase"): {"epsilon": 1e-15},
            later("No nudge at all"): {"epsilon": 1e-17},
        },
    )
