"""The exercises, in the order of the course."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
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


class Kind(Enum):
    """What sort of thing a result is, which decides what passes for it."""

    ARRAYS = auto()  # an array, or a dict of them by layer
    NUMBER = auto()  # an array of one cell passes for it
    VECTOR = auto()  # a column passes for it
    LABELS = auto()  # whole numbers
    SHAPES = auto()  # pairs by layer


@dataclass(frozen=True, eq=False)
class Exercise:
    name: str
    results: dict[str, Kind]  # each thing returned, under its symbol
    make_cases: Callable[[], Cases]
    also_the_step: tuple[str, ...] = ()  # other functions of nnlib that would do the learner's work
    tip: Tip | None = None
    backwards: bool = False  # its layers are computed from the last to the first
    random: bool = False  # many results are right, so it is held to properties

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
        Exercise("sigmoid", {"g(z)": Kind.ARRAYS}, cases.elementwise, tip=_OVERFLOW),
        Exercise("neuron", {"a": Kind.NUMBER}, cases.neurons, ("propagate",)),
        Exercise("weight_shapes", {"Θ": Kind.SHAPES}, cases.architectures),
        Exercise(
            "forward", {"z": Kind.ARRAYS, "a": Kind.ARRAYS}, cases.forward_passes, ("propagate",)
        ),
        Exercise("penalty", {"penalty": Kind.NUMBER}, cases.penalties),
        Exercise("cost", {"J": Kind.NUMBER}, cases.problems, ("misfit",), _LOG_OF_ZERO),
        Exercise("sigmoid_gradient", {"g′(z)": Kind.ARRAYS}, cases.elementwise, tip=_OVERFLOW),
        Exercise("hidden_error", {"δ": Kind.ARRAYS}, cases.hidden_layers),
        Exercise(
            "backprop",
            {"D": Kind.ARRAYS},
            cases.problems,
            ("derivatives", "errors"),
            backwards=True,
        ),
        Exercise("unroll", {"θ": Kind.VECTOR}, cases.matrices),
        Exercise("roll", {"Θ": Kind.ARRAYS}, cases.vectors),
        Exercise("numerical_gradient", {"∂J/∂θ": Kind.VECTOR}, cases.slopes),
        Exercise("random_weights", {"Θ": Kind.ARRAYS}, cases.starts, random=True),
        Exercise("one_hot", {"Y": Kind.ARRAYS}, cases.labels, tip=_ONE_COLUMN),
        Exercise("predict", {"y": Kind.LABELS}, cases.predictions, tip=_ONE_OUTPUT),
        Exercise(
            "cost_function", {"J": Kind.NUMBER, "∂J/∂θ": Kind.VECTOR}, cases.unrolled_problems
        ),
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
