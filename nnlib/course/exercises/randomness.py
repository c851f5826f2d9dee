"""Judge `random_weights`. Many draws are right, so it is held to properties, not to numbers."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations, product
from typing import Any

import numpy as np

from nnlib.arrays import Array, Seed
from nnlib.course.exercises.cases import Case
from nnlib.course.exercises.comparing import Parts, Trial, agree, expected, parts_of
from nnlib.course.exercises.running import Function, run
from nnlib.language import tr
from nnlib.symbols import number

MANY = 1000  # weights in a matrix whose spread is judged
UNEVEN = 0.06  # Kolmogorov–Smirnov; 2,800 uniform numbers pass it in all but 4 draws in 10⁹


@dataclass(frozen=True)
class Flaw:
    id: str | None = None
    clue: str | None = None


def taking_a_seed_or_generator(function: Function, case: Case) -> Function:
    """An answer may expect either kind of rng. Give it the kind that it works with."""

    def seeded(*arguments: Any, **keywords: Any) -> Any:
        return function(
            *map(_as_seed, arguments), **{name: _as_seed(keywords[name]) for name in keywords}
        )

    needs_a_seed = run(function, case.arguments).error and not run(seeded, case.arguments).error
    return seeded if needs_a_seed else function


def _as_seed(value: Any) -> Any:
    return int(value.integers(2**31)) if isinstance(value, np.random.Generator) else value


class RandomTrial(Trial):
    """Here a case counts as right if it has the right shapes. `flaws` judges the numbers."""

    def is_right(self, case: Case) -> bool:
        return _shapes(self.parts(case)) == _shapes(expected(self.exercise, case))


def _shapes(parts: Parts | None) -> dict[object, tuple[int, ...]] | None:
    return None if parts is None else {part: parts[part].shape for part in parts}


def flaws(trial: Trial) -> list[Flaw]:
    drawn = {case: parts for case in trial.exercise.cases if (parts := trial.parts(case))}
    if not drawn:
        return []
    found = [*_shape_flaws(trial)]
    for case, parts in drawn.items():
        for matrix in parts.values():
            if matrix.ndim == 2 and matrix.size > MANY:
                found += _spread_flaws(matrix, case.arguments["epsilon"])
            elif np.abs(matrix).max(initial=0) > case.arguments["epsilon"]:
                found.append(Flaw(clue=tr("Some weights lie outside [−ε, ε].")))
    case, parts = list(drawn.items())[-1]
    if any(np.unique(matrix).size > 1 for matrix in parts.values()):
        again, other = (_draw(trial, case, np.random.default_rng(seed)) for seed in (0, 1))
        if not agree(again, parts) or agree(other, parts):
            found.append(Flaw("rng-ignored"))
    return list(dict.fromkeys(found or _restart_flaws(trial)))


def _draw(trial: Trial, case: Case, rng: Seed) -> Parts | None:
    outcome = run(trial.function, case.arguments | {"rng": rng})
    return parts_of(trial.exercise, outcome.value)


def _restart_flaws(trial: Trial) -> Iterator[Flaw]:
    """default_rng(rng) in the loop carries a generator on, and so shows only with a seed."""
    case = max(trial.exercise.cases, key=lambda case: len(case.arguments["sizes"]))
    for parts in filter(None, (trial.parts(case), _draw(trial, case, 0))):
        if any(_mostly_shared(*pair) for pair in combinations(parts.values(), 2)):
            yield Flaw(
                clue=tr(
                    "Given a seed, your matrices repeat each other's numbers: the generator "
                    "starts again for every layer. Make it once, before the loop."
                )
            )


def _mostly_shared(one: Array, other: Array) -> bool:
    return np.intersect1d(one, other).size > min(one.size, other.size) / 2


def _shape_flaws(trial: Trial) -> Iterator[Flaw]:
    ids = ("no-bias-column", "transposed", "layers-from-zero")
    for short, turned, shifted in product((0, 1), repeat=3):
        if all(
            _shapes(trial.parts(case))
            == {
                (part.letter, part.layer - shifted): (len(M), M.shape[1] - short)[:: 1 - 2 * turned]
                for part, M in expected(trial.exercise, case).items()
            }
            for case in trial.exercise.cases
        ):
            yield from (
                Flaw(id) for id, on in zip(ids, (short, turned, shifted), strict=True) if on
            )


def _spread_flaws(matrix: Array, epsilon: float) -> Iterator[Flaw]:
    low, high = matrix.min(), matrix.max()
    symmetric = (matrix == matrix[0]).all()
    if symmetric:
        yield Flaw("still-symmetric")
    if np.unique(matrix).size > 20 and abs(np.sign(matrix).mean()) > 0.9:
        yield Flaw("not-centred")
    elif symmetric:
        return
    elif not (0.98 * epsilon < high <= epsilon and 0.98 * epsilon < -low <= epsilon):
        yield Flaw(
            clue=tr(
                "Your weights run from about {low}ε to {high}ε. They should fill [−ε, ε].",
                low=number(low / epsilon, 1),
                high=number(high / epsilon, 1),
            )
        )
    elif np.unique(matrix).size < 0.995 * matrix.size:
        yield Flaw(clue=tr("Some numbers are repeated. Each weight needs a draw of its own."))
    elif (
        np.abs(np.sort(matrix, None) / epsilon - np.linspace(-1, 1, matrix.size)).max() > 2 * UNEVEN
    ):
        yield Flaw(clue=tr("Your weights are not spread evenly over [−ε, ε]."))
