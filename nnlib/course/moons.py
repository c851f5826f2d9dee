"""The noisy moons that lesson 03 overfits, and a run of training on them for each λ."""

from dataclasses import dataclass
from functools import cache

import numpy as np

import nnlib as nn
from nnlib.arrays import Array, Weights
from nnlib.course.drawing.pen import Axis
from nnlib.datasets import moons

TRAINING_SET = moons(60, noise=0.22, rng=4)
VALIDATION_SET = moons(300, noise=0.22, rng=104)
START = nn.random_weights([2, 12, 1], rng=0)
STEPS = 150
AXES = Axis(-1.5, 1.5, "x₁", ticks=[-1, 0, 1]), Axis(-1.5, 1.5, "x₂", ticks=[-1, 0, 1])


@dataclass(frozen=True)
class Run:
    """The arrays have an entry for each step."""

    lam: float
    Theta: Weights
    misfit: Array
    penalty: Array
    validation: Array  # the misfit alone


@cache
def run_with(lam: float) -> Run:
    X, y, path = TRAINING_SET.X, TRAINING_SET.y, [START]
    run = nn.train(START, X, y, lam, STEPS, callback=lambda Theta, _: path.append(Theta))
    penalty = np.array([nn.penalty(Theta, lam, len(X)) for Theta in path])
    validation = np.array([nn.cost(Theta, VALIDATION_SET.X, VALIDATION_SET.y) for Theta in path])
    return Run(lam, run.Theta, run.costs - penalty, penalty, validation)
