"""The steps of backpropagation in order, and what is known at each. nnlib does the arithmetic."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

import numpy as np

from nnlib.arrays import Array, Layers, Weights
from nnlib.course.indexing import activation_row
from nnlib.course.worked_example import THETA, L, M, X, Y
from nnlib.gradients import derivatives, errors
from nnlib.network import forward, sigmoid_gradient


class Phase(Enum):
    START = auto()
    INPUT = auto()
    FORWARD = auto()
    OUTPUT_ERROR = auto()
    HIDDEN_ERROR = auto()
    ADD = auto()
    AVERAGE = auto()


class Step(NamedTuple):
    phase: Phase
    l: int = 0  # the layer of the a, δ, Δ or D that it computes
    example: int = 0  # counting from 1, and 0 outside the loop


def _steps_of(example: int) -> list[Step]:
    return [
        Step(Phase.INPUT, 1, example),
        *(Step(Phase.FORWARD, l, example) for l in range(2, L + 1)),
        Step(Phase.OUTPUT_ERROR, L, example),
        *(Step(Phase.HIDDEN_ERROR, l, example) for l in range(L - 1, 1, -1)),
        *(Step(Phase.ADD, l, example) for l in THETA),
    ]


STEPS = [
    Step(Phase.START),
    *(step for example in range(1, M + 1) for step in _steps_of(example)),
    *(Step(Phase.AVERAGE, l) for l in THETA),
]


@dataclass(frozen=True)
class Snapshot:
    """What is known once `step` is done. Each dict holds only the layers reached so far."""

    step: Step
    unit: int  # the unit, or matrix row, that is spelled out; it counts from 1
    column: int  # and the column of Δ and D
    lam: float
    y: Array  # from here to `share`, for the present example alone
    z: Layers
    a: Layers
    slope: Layers  # g′(z)
    delta: Layers
    share: Weights  # δ⁽ˡ⁺¹⁾(a⁽ˡ⁾)ᵀ
    added: dict[int, int]  # how many examples each Δ holds
    Delta: Weights
    D: Weights


def _gradient(rows: slice, lam: float = 0) -> Weights:
    return derivatives(THETA, forward(THETA, X[rows])[1], Y[rows], lam)


def _total(l: int, examples: int) -> Array:
    """Δ⁽ˡ⁾ after so many examples: without a penalty, their D times their number."""
    return examples * _gradient(slice(examples))[l] if examples else np.zeros_like(THETA[l])


def snapshot(step: int, unit: int, column: int, lam: float) -> Snapshot:
    now, done = STEPS[step], STEPS[: step + 1]

    def reached(values: Layers, *phases: Phase) -> Layers:
        steps = [each for each in done if each.example == now.example and each.phase in phases]
        return {each.l: values[each.l] for each in steps}

    row = max(now.example - 1, 0)
    one = slice(row, row + 1)
    z, a = forward(THETA, X[one])
    added = {l: sum(each[:2] == (Phase.ADD, l) for each in done) for l in THETA}

    return Snapshot(
        now,
        unit,
        column,
        lam,
        y=Y[one].T,
        z=reached(z, Phase.FORWARD),
        a=reached(a, Phase.INPUT, Phase.FORWARD),
        slope=reached({l: sigmoid_gradient(z[l]) for l in z}, Phase.HIDDEN_ERROR),
        delta=reached(errors(THETA, a, Y[one]), Phase.OUTPUT_ERROR, Phase.HIDDEN_ERROR),
        share=reached(_gradient(one), Phase.ADD),
        added=added,
        Delta={l: _total(l, added[l]) for l in THETA},
        D=reached(_gradient(slice(M), lam), Phase.AVERAGE),
    )


def activation(now: Snapshot, l: int, unit: int) -> float:
    return float(now.a[l][activation_row(l, unit, L), 0])
