"""Find the notebook variables that a failing answer reads in place of its own."""

from copy import deepcopy
from numbers import Real
from typing import Any

import numpy as np

from nnlib.course.exercises.cases import Case
from nnlib.course.exercises.comparing import Trial, agree
from nnlib.course.exercises.learner_code import rebound
from nnlib.course.exercises.running import Function

Meanings = dict[str, str | None]  # a global's name, and the course's symbol for what it holds


def _symbols(case: Case) -> dict[str, Any]:
    return case.facts | case.arguments


class WithFreshGlobals(Trial):
    """The function with some of its globals set, for each case, to the symbols they stand for."""

    def __init__(self, trial: Trial, used: dict[str, Any], meanings: Meanings) -> None:
        super().__init__(trial.exercise, trial.function)
        self.used, self.meanings = used, meanings

    def function_for(self, case: Case) -> Function:
        symbols = deepcopy(_symbols(case))
        values = {name: symbols[symbol] for name, symbol in self.meanings.items() if symbol}
        return rebound(self.function, self.used, values)


def stale_globals(trial: Trial, used: dict[str, Any], blame_any_data: bool) -> Meanings:
    """A global is blamed only with evidence, since a constant such as TINY = 1e-12 is harmless."""
    cases = trial.exercise.telling_cases
    symbols = _symbols(cases[0])
    data = {name: value for name, value in used.items() if not callable(value)}
    stale: Meanings = {name: name for name in data if name in symbols}
    if stale and not trial.exercise.random:
        fresh = WithFreshGlobals(trial, used, stale)
        if all(agree(fresh.parts(case), trial.parts(case)) for case in cases):
            stale = {}

    others = [name for name in data if name not in symbols]
    guesses = (  # n_examples may stand for m
        stale | {name: symbol}
        for name in others
        for symbol in symbols
        if _kind(data[name]) is _kind(symbols[symbol]) is not None
    )
    for guess in () if all(map(trial.is_right, cases)) else guesses:
        if all(map(WithFreshGlobals(trial, used, guess).is_right, cases)):
            return guess

    arrays = (name for name in others if _kind(data[name]) in (np.ndarray, dict))
    generators = (name for name in others if isinstance(data[name], np.random.Generator))
    return stale | dict.fromkeys([*(arrays if blame_any_data else ()), *generators])


def _kind(value: Any) -> type | None:
    return next((kind for kind in (Real, np.ndarray, dict, list) if isinstance(value, kind)), None)
