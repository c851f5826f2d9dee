"""The exercises, in the order of the course."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from nnlib.course.exercises import cases
from nnlib.course.exercises.cases import Case, Cases
from nnlib.language import later, tr


@dataclass(frozen=True)
class Tip:
    """Advice for an answer that passes, but goes wrong on a case that the exercise does not ask."""

    case: Case
    text: str


@dataclass(frozen=True)
class Exercise:
    name: str
    results: tuple[str, ...]  # the symbol of each thing returned
    make_cases: Callable[[], Cases]
    also_the_step: tuple[str, ...] = ()  # other functions of nnlib that would do the learner's work
    tip: Tip | None = None

    @cached_property
    def cases(self) -> tuple[Case, ...]:
        return tuple(self.make_cases())

    @cached_property
    def telling_cases(self) -> tuple[Case, ...]:
        return tuple(case for case in self.cases if case.telling)


_STEEP = {"Theta": {1: np.array([[0.0, 50.0]])}, "X": np.array([[1.0], [-1.0]])}
_OVERFLOW = Tip(
    Case({"z": np.array([-800.0, 800.0])}),
    later(
        "Tip: at z = ±800 an exponential overflows and yours breaks down. nnlib's form does not."
    ),
)
_LOG_OF_ZERO = Tip(
    Case(_STEEP | {"Y": np.array([[1.0], [1.0]]), "lam": 0.0}),
    later(
        "Tip: from about z = 37, h rounds to exactly 1, and log(1 − h) is log(0). nnlib computes "
        "the same cost from z, which stays finite and exact."
    ),
)
_ONE_COLUMN = Tip(
    Case({"y": np.array([0, 1]), "K": 1}),
    later("Tip: nnlib's one_hot also takes K = 1, and then gives y as a single column."),
)
_ONE_OUTPUT = Tip(
    Case(_STEEP),
    later("Tip: nnlib's predict also takes a single output, and then gives 1 where h ≥ ½."),
)

CATALOGUE = {
    exercise.name: exercise
    for exercise in (
        Exercise("sigmoid", ("g(z)",), cases.elementwise, tip=_OVERFLOW),
        Exercise("neuron", ("a",), cases.neurons, ("propagate",)),
        Exercise("weight_shapes", ("Θ",), cases.architectures),
        Exercise("forward", ("z", "a"), cases.forward_passes, ("propagate",)),
        Exercise("penalty", ("penalty",), cases.penalties),
        Exercise("cost", ("J",), cases.problems, ("misfit",), _LOG_OF_ZERO),
        Exercise("sigmoid_gradient", ("g′(z)",), cases.elementwise, tip=_OVERFLOW),
        Exercise("hidden_error", ("δ",), cases.hidden_layers),
        Exercise("backprop", ("D",), cases.problems, ("derivatives", "errors")),
        Exercise("unroll", ("θ",), cases.matrices),
        Exercise("roll", ("Θ",), cases.vectors),
        Exercise("numerical_gradient", ("∂J/∂θ",), cases.slopes),
        Exercise("random_weights", ("Θ",), cases.starts),
        Exercise("one_hot", ("Y",), cases.labels, tip=_ONE_COLUMN),
        Exercise("predict", ("y",), cases.predictions, tip=_ONE_OUTPUT),
        Exercise("cost_function", ("J", "∂J/∂θ"), cases.unrolled_problems),
    )
}
EXERCISES = tuple(CATALOGUE)


def exercise_named(name: object) -> Exercise:
    if not isinstance(name, str) or name not in CATALOGUE:
        raise ValueError(
            tr(
                "There is no exercise called {name!r}. Use one of these names: {names}.",
                name=name,
                names=", ".join(EXERCISES),
            )
        )
    return CATALOGUE[name]
