"""Call a learner's function on its own copy of the arguments, and keep all that happened."""

import io
import warnings
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout
from copy import deepcopy
from dataclasses import dataclass
from numbers import Real
from typing import Any

import numpy as np

Function = Callable[..., Any]

PRINT_LIMIT = 2000  # characters kept from one call


@dataclass(frozen=True)
class Outcome:
    arguments: dict[str, Any]  # as the function left them
    value: Any = None
    error: BaseException | None = None
    printed: str = ""


class _Printed(io.StringIO):
    def write(self, text: str) -> int:
        super().write(text[: PRINT_LIMIT - self.tell()])
        return len(text)


def run(function: Function, arguments: dict[str, Any]) -> Outcome:
    """Only KeyboardInterrupt gets through, so that an endless loop can be stopped."""
    own, printed = deepcopy(arguments), _Printed()
    with (
        redirect_stdout(printed),
        redirect_stderr(printed),
        warnings.catch_warnings(action="ignore"),
        np.errstate(all="ignore"),
    ):
        try:
            return Outcome(own, function(*own.values()), None, printed.getvalue())
        except (Exception, SystemExit) as error:
            return Outcome(own, None, error, printed.getvalue())


def overwritten(arguments: dict[str, Any], outcome: Outcome) -> list[str]:
    return [name for name in arguments if not _unchanged(arguments[name], outcome.arguments[name])]


def _unchanged(before: Any, after: Any) -> bool:
    """`before` is ours, and `after` may be anything that the learner put in its place."""
    if isinstance(before, dict) and isinstance(after, dict):
        return before.keys() == after.keys() and all(
            _unchanged(before[l], after[l]) for l in before
        )
    if isinstance(before, list) and isinstance(after, list):
        return len(before) == len(after) and all(map(_unchanged, before, after))
    if isinstance(before, np.ndarray) and isinstance(after, np.ndarray):
        comparable = before.shape == after.shape and np.can_cast(after.dtype, float)
        # Adding ε and taking it off again may leave a rounding error behind.
        return comparable and bool(np.abs(before - after).max() < 1e-12)
    if isinstance(before, Real) and isinstance(after, Real):
        return bool(before == after)
    return type(before) is type(after)  # a generator and a J are meant to move on
