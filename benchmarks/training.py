"""Time to the same held-out accuracy, beside the fastest setting of scikit-learn and PyTorch."""

import math
import statistics
from collections.abc import Callable, Iterator
from functools import partial

import numpy as np

import nnlib as nn
from benchmarks.peers import Task, Trainer, peers, thread_settings, with_nnlib
from benchmarks.timing import Row, interleaved, stopwatch
from nnlib import datasets
from nnlib.warm_up import FEWEST_EXAMPLES

SEEDS = range(7)
HOPELESS = 2  # a setting is dropped once it has taken this many times the best one's time


def table(m: int) -> datasets.Dataset:
    """30 noisy mixtures of 8 hidden causes, and 5 classes that depend on those causes."""
    rng = np.random.default_rng(0)
    causes = rng.normal(size=(m, 8))
    X = causes @ rng.normal(size=(8, 30)) + 0.5 * rng.normal(size=(m, 30))
    scores = np.tanh(causes @ rng.normal(size=(8, 12))) @ rng.normal(size=(12, 5))
    return datasets.Dataset((X / X.std(axis=0)).astype("float32"), scores.argmax(1), tuple("abcde"))


def tasks() -> list[Task]:
    digits = datasets.digits().split(0.8, 0.2)
    icons = [datasets.shifted(part) for part in datasets.road_users().split(0.75, 0.25)]
    circles = datasets.circles(200), datasets.circles(1000, rng=1)
    spirals = datasets.spirals(400), datasets.spirals(1000, rng=1)
    many, rows = datasets.spirals(5000), table(50_000).split(0.8, 0.2)
    return [
        Task("circles", [2, 8, 1], *circles, lam=0.01, accuracy=0.98),
        Task("spirals", [2, 16, 1], *spirals, lam=0.001, accuracy=0.95),
        Task("5,000 spirals", [2, 32, 1], many, spirals[1], lam=0.001, accuracy=0.98),
        Task("40,000 rows", [30, 64, 5], rows[0], rows[1], lam=0.1, accuracy=0.87),
        Task("road users", [400, 25, 4], icons[0], icons[1], lam=3, accuracy=0.78),
        Task("digits", [400, 25, 10], digits[0], digits[1], lam=1, accuracy=0.9),
        Task("digits, wide", [400, 300, 10], digits[0], digits[1], lam=1, accuracy=0.92),
        Task("digits, deep", [400, 50, 50, 50, 10], digits[0], digits[1], lam=1, accuracy=0.91),
    ]


def least_budget(trainer: Trainer, task: Task, seed: int, limit_ms: float) -> tuple[float, int]:
    """The ms and the steps of the shortest run that reaches the accuracy."""
    budget = 1
    while True:
        ms, predict = stopwatch(partial(trainer, task, seed, budget))
        if (predict(task.held_out.X) == task.held_out.y).mean() >= task.accuracy:
            return ms, budget
        if (ms > limit_ms and budget > 1) or budget > 1000:
            return math.inf, budget
        budget = max(budget + 1, round(1.2 * budget))


def fastest(trainers: dict[str, Trainer], task: Task) -> tuple[str, list[int]]:
    """The setting with the lowest median time, and its budget for each seed that got there."""
    best_ms, best = 1500.0, ("", [0])
    for name, trainer in trainers.items():
        trainer(task, 0, 1)  # imports are not training
        runs = [least_budget(trainer, task, seed, HOPELESS * best_ms) for seed in SEEDS]
        if (ms := statistics.median(ms for ms, _ in runs)) < best_ms:
            best_ms, best = ms, (name, [budget if ms < math.inf else 0 for ms, budget in runs])
    if not best[0]:
        raise RuntimeError(f"None of {list(trainers)} reached {task.accuracy} on {task.name}.")
    return best


def least_work(task: Task) -> Callable[[], object]:
    """What a run of one pass cannot do without: J before, each example's gradient, and J after."""
    X, start = task.train.X, nn.random_weights(task.sizes, rng=0)
    Theta = {l: start[l].astype(X.dtype) for l in start}
    Y = nn.one_hot(task.train.y, task.sizes[-1]).astype(X.dtype)
    return lambda: [work(Theta, X, Y, task.lam) for work in (nn.cost, nn.backprop, nn.cost)]


def rows() -> Iterator[Row]:
    for threads in thread_settings():
        for task in tasks():
            rivals = peers(len(task.train))
            peer, budgets = fastest(rivals, task)
            sides = [(with_nnlib, fastest({"nnlib": with_nnlib}, task)[1]), (rivals[peer], budgets)]
            runs = {
                (side, seed): partial(trainer, task, seed, budgets[seed])
                for seed in SEEDS
                for side, (trainer, budgets) in enumerate(sides)
                if budgets[seed]
            }
            floor, *each = interleaved(least_work(task), *runs.values(), rounds=3)
            times = dict(zip(runs, each, strict=True))
            ours, theirs = (
                statistics.median(times.get((side, seed), math.inf) for seed in SEEDS)
                for side in (0, 1)
            )
            shape = "-".join(map(str, task.sizes))
            what = f"{task.name} {shape} to {task.accuracy:.0%}, {threads}"
            yield Row(what, ours, peer, theirs, goal=0.5)
            if threads == "1 thread" and len(task.train) >= FEWEST_EXAMPLES:
                yield Row("its floor: J twice, and one gradient", floor, "the same", theirs, None)
