"""Rows of the results table, and timing that treats both sides alike."""

import statistics
import time
import tracemalloc
from collections.abc import Callable
from typing import NamedTuple, TypeVar

Result = TypeVar("Result")


class Row(NamedTuple):
    what: str
    ours: float
    beside: str
    theirs: float
    goal: float | None  # the largest ours ÷ theirs that meets it; None if it is only reported
    unit: str = "ms"

    def __str__(self) -> str:
        ratio = self.ours / self.theirs
        goal = verdict = ""
        if self.goal is not None:
            goal, verdict = f"{self.goal:g}", "met" if ratio <= self.goal else "**missed**"
        figures = (f"{float(f'{value:.3g}'):g} {self.unit}" for value in (self.ours, self.theirs))
        ours, theirs = figures
        cells = [self.what, ours, self.beside, theirs, f"{ratio:.2f}", goal, verdict]
        return f"| {' | '.join(cells)} |"


HEADER = "| what | nnlib | beside | its figure | ratio | goal | |\n" + "| --- " * 7 + "|"


def stopwatch(action: Callable[[], Result]) -> tuple[float, Result]:
    started = time.perf_counter()
    result = action()
    return 1000 * (time.perf_counter() - started), result


def interleaved(*actions: Callable[[], object], rounds: int = 7, calls: int = 1) -> list[float]:
    """The median ms of each action, taken in turns after a round to warm up."""
    times: list[list[float]] = [[] for _ in actions]
    for _ in range(rounds + 1):
        for action, taken in zip(actions, times, strict=True):
            time.sleep(0.12)  # the last library's idle threads spin for a while
            taken.append(statistics.median(stopwatch(action)[0] for _ in range(calls)))
    return [statistics.median(taken[1:]) for taken in times]


def peak_megabytes(action: Callable[[], object]) -> float:
    tracemalloc.start()
    action()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6
