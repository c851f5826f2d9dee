"""One step's working, told three ways: in the diagram, as matrices and as one entry's formula."""

from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple

from nnlib.arrays import Array
from nnlib.course.drawing.network import Edge
from nnlib.course.drawing.palette import ACTIVATION, ERROR, GRADIENT, INK, sign_colour
from nnlib.course.explorers.stepper.numbers import Phase, Snapshot, activation
from nnlib.course.indexing import activation_row
from nnlib.course.worked_example import SIZES, THETA, L, M
from nnlib.symbols import subscript, symbol

Cell = tuple[int, int]


class Term(NamedTuple):
    """A symbol in the formula, and its value."""

    name: str
    value: float
    colour: str = INK
    digits: int = 2
    place: tuple[str, int, int] | None = None  # its letter, layer and unit, if the diagram has it


class Grid(NamedTuple):
    name: str
    values: Array
    colour: str | None = None
    lit: Collection[Cell] = ()
    digits: int = 2
    dropped: Collection[Cell] = ()  # the biases, where they take no part


class Working(NamedTuple):
    """Strings are the operators and brackets. The formula starts with its result."""

    matrices: Sequence[Grid | str]
    formula: Sequence[Term | str] = ()
    edges: Collection[Edge] = ()


def _a(now: Snapshot, l: int, unit: int) -> Term:
    value, digits = activation(now, l, unit), 2 if unit else 0
    return Term(symbol("a", l, unit), value, ACTIVATION, digits, ("a", l, unit))


def _delta(now: Snapshot, l: int, unit: int) -> Term:
    return Term(symbol("δ", l, unit), now.delta[l][unit - 1, 0], ERROR, place=("δ", l, unit))


def _weight(l: int, i: int, j: int) -> Term:
    weight = THETA[l][i - 1, j]
    return Term(symbol("Θ", l, i, j), weight, sign_colour(weight), 0)


def _sum_of_products(pairs: list[tuple[Term, Term]]) -> list[Term | str]:
    parts: list[Term | str] = []
    for weight, signal in pairs:
        parts += ["+", weight, "×", signal]
    return parts[1:]


def _column(j: int, rows: int) -> list[Cell]:
    return [(row, j) for row in range(rows)]


def _row(i: int, columns: int) -> list[Cell]:
    return [(i, column) for column in range(columns)]


def _start(now: Snapshot) -> Working:
    first, second, third = (Grid(symbol("Θ", l), THETA[l], digits=0) for l in THETA)
    return Working([first, "  ", second, "  ", third])


def _input(now: Snapshot) -> Working:
    i = now.unit
    x = Term(f"x{subscript(i)}", activation(now, 1, i))
    matrices: list[Grid | str] = [
        Grid("x", now.a[1][1:], INK, [(i - 1, 0)]),
        "→",
        Grid(symbol("a", 1), now.a[1], ACTIVATION, [(i, 0)]),
    ]
    return Working(matrices, [_a(now, 1, i), "=", x])


def _forward(now: Snapshot) -> Working:
    l, i = now.step.l, now.unit
    before = range(SIZES[l - 2] + 1)
    matrices: list[Grid | str] = [
        Grid(symbol("Θ", l - 1), THETA[l - 1], None, _row(i - 1, len(before)), 0),
        "·",
        Grid(symbol("a", l - 1), now.a[l - 1], ACTIVATION, _column(0, len(before))),
        "=",
        Grid(symbol("z", l), now.z[l], INK, [(i - 1, 0)]),
        "→ g →",
        Grid(symbol("a", l), now.a[l], ACTIVATION, [(activation_row(l, i, L), 0)]),
    ]
    z = _sum_of_products([(_weight(l - 1, i, j), _a(now, l - 1, j)) for j in before])
    formula = [_a(now, l, i), "=", "g(", *z, ")"]
    return Working(matrices, formula, [(l - 1, i, j) for j in before])


def _output_error(now: Snapshot) -> Working:
    i = now.unit
    lit = [(i - 1, 0)]
    matrices: list[Grid | str] = [
        Grid(symbol("a", L), now.a[L], ACTIVATION, lit),
        "−",
        Grid("y", now.y, INK, lit, 0),
        "=",
        Grid(symbol("δ", L), now.delta[L], ERROR, lit),
    ]
    y = Term(f"y{subscript(i)}", now.y[i - 1, 0], INK, 0, ("y", L, i))
    return Working(matrices, [_delta(now, L, i), "=", _a(now, L, i), "−", y])


def _hidden_error(now: Snapshot) -> Working:
    l, j = now.step.l, now.unit
    after = range(1, SIZES[l] + 1)
    lit, K = [(j - 1, 0)], len(after)
    matrices: list[Grid | str] = [
        Grid(f"({symbol('Θ', l)})ᵀ", THETA[l].T, None, _row(j, K), 0, dropped=_row(0, K)),
        "·",
        Grid(symbol("δ", l + 1), now.delta[l + 1], ERROR, _column(0, K)),
        "⊙",
        Grid("g′ = a(1 − a)", now.slope[l], ACTIVATION, lit),
        "=",
        Grid(symbol("δ", l), now.delta[l], ERROR, lit),
    ]
    blame = _sum_of_products([(_weight(l, i, j), _delta(now, l + 1, i)) for i in after])
    a = _a(now, l, j)
    formula = [_delta(now, l, j), "=", "(", *blame, ")", "×", a, "×", "(1 −", a, ")"]
    return Working(matrices, formula, [(l, i, j) for i in after])


def _add(now: Snapshot) -> Working:
    l, i, j = now.step.l, now.unit, now.column
    cell, name = (i - 1, j), symbol("Δ", l, i, j)
    before = now.Delta[l] - now.share[l]
    matrices: list[Grid | str] = [
        Grid(symbol("Δ", l), before, GRADIENT, [cell]),
        "+",
        Grid(symbol("δ", l + 1), now.delta[l + 1], ERROR, [(i - 1, 0)]),
        "·",
        Grid(f"({symbol('a', l)})ᵀ", now.a[l].T, ACTIVATION, [(0, j)]),
    ]
    old, new = Term(name, before[cell], GRADIENT), Term(name, now.Delta[l][cell], GRADIENT)
    return Working(
        matrices, [new, ":=", old, "+", _delta(now, l + 1, i), "×", _a(now, l, j)], [(l, i, j)]
    )


def _average(now: Snapshot) -> Working:
    l, i, j = now.step.l, now.unit, now.column
    cell, biases = (i - 1, j), _column(0, SIZES[l])
    matrices: list[Grid | str] = [
        Grid(symbol("Δ", l), now.Delta[l], GRADIENT, [cell]),
        "/ m   +   λ / m  ×",
        Grid(symbol("Θ", l), THETA[l], None, [cell] if j else [], 0, dropped=biases),
    ]
    m = Term("m", M, digits=0)
    formula: list[Term | str] = [
        Term(symbol("D", l, i, j), now.D[l][cell], GRADIENT),
        "=",
        Term(symbol("Δ", l, i, j), now.Delta[l][cell], GRADIENT),
        "/",
        m,
    ]
    if j:
        formula += ["+", Term("λ", now.lam, digits=1), "/", m, "×", _weight(l, i, j)]
    return Working(matrices, formula, [(l, i, j)])


_WORKINGS: dict[Phase, Callable[[Snapshot], Working]] = {
    Phase.START: _start,
    Phase.INPUT: _input,
    Phase.FORWARD: _forward,
    Phase.OUTPUT_ERROR: _output_error,
    Phase.HIDDEN_ERROR: _hidden_error,
    Phase.ADD: _add,
    Phase.AVERAGE: _average,
}


def working(now: Snapshot) -> Working:
    return _WORKINGS[now.step.phase](now)
