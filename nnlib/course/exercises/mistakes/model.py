"""What a mistake is: a few words, and the step of nnlib's mathematics that it swaps."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from nnlib.course.exercises.running import Outcome

Step = Callable[..., Any]


@dataclass(frozen=True, eq=False)
class Form:
    """One way to make a mistake. Each wrong step takes the right step, then that step's arguments.

    Because a wrong step is built on the step it is given, two mistakes in one step can be stacked.
    """

    steps: dict[str, Step]
    only_in: str | None = None
    only_if: Callable[[Outcome], bool] | None = None


def swap(
    only_in: str | None = None, only_if: Callable[[Outcome], bool] | None = None, **steps: Step
) -> Form:
    """`only_in` keeps the form to one exercise. `only_if` asks for more than matching numbers."""
    return Form(steps, only_in, only_if)


@dataclass(frozen=True, eq=False)
class Mistake:
    """The three texts are English: pass them through `tr` to show them."""

    id: str
    exercises: tuple[str, ...]  # empty for a mistake that any exercise can hold
    title: str
    explanation: str
    question: str
    forms: tuple[Form, ...] = ()  # the first that fits an exercise is the one `with_mistake` uses
    covers: tuple[str, ...] = ()  # ids that would only describe this mistake's effects again
    rivals: tuple[str, ...] = ()  # ids that rewrite the same thing, and so are never made with it
