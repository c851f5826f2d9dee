"""For a mistake without a name: when it shows, where in the result, and by how much."""

from collections.abc import Iterator, Sequence

import numpy as np

from nnlib.arrays import Array
from nnlib.course.exercises.cases import Case
from nnlib.course.exercises.comparing import Part, Trial, close, expected, parts_of, same
from nnlib.course.exercises.rebuilding import CORE
from nnlib.language import later, tr
from nnlib.symbols import significant

DIGITS = 4  # of a factor or a shift

# For each trait: if only cases with it fail, and if only cases without it fail.
_ONLY = {
    "penalty": (
        later("It is right at λ = 0, and goes wrong only with λ > 0: look at the penalty."),
        later("It goes wrong only at λ = 0."),
    ),
    "examples": (
        later("It is right for one example, and goes wrong only with several."),
        later("It goes wrong only with a single example."),
    ),
    "outputs": (
        later("It is right for one output unit, and goes wrong only with several."),
        later("It goes wrong only with a single output unit."),
    ),
    "deep": (later("It goes wrong only with two hidden layers or more."), None),
    "hidden": (
        later("It is right without a hidden layer, and goes wrong only with one or more."),
        later("It goes wrong only when there is no hidden layer."),
    ),
    "matrix": (later("It is right for numbers and vectors, and goes wrong for a matrix."), None),
    "array": (
        later("It is right for a single number, and goes wrong only for arrays."),
        later("It is right for arrays, and goes wrong only for a single number."),
    ),
    "inputs": (later("It is right for one input, and goes wrong only with several."), None),
    "next_units": (later("It goes wrong only when the next layer has several units."), None),
    "parameters": (later("It is right for one parameter, and goes wrong with several."), None),
    "absent_class": (later("It goes wrong only when some class does not occur in y."), None),
}
_IMPLIED = {"deep": "hidden", "matrix": "array"}


def narrow(trial: Trial) -> list[str]:
    failures = trial.failures()
    clues = [*_when(trial, failures), *_wrong_layout(trial, failures[0])]
    if wrong := _comparable(trial):
        if not clues:
            clues = [tr("No one kind of input is to blame. Work the case below out on paper.")]
        clues += [*_which_part(trial, wrong), *_which_cells(wrong), *_how(trial, wrong)]
    return clues


def measure(trial: Trial) -> list[str]:
    """By how much the results are off, if one factor or one shift says it."""
    wrong = _comparable(trial)
    return list(_how(trial, wrong)) if wrong and len(wrong) == len(trial.failures()) else []


Wrong = dict[Case, dict[Part, tuple[Array, Array]]]  # found and expected, of the same shape


def _comparable(trial: Trial) -> Wrong:
    return {case: pairs for case in trial.failures() if (pairs := _wrong_pairs(trial, case))}


def _wrong_pairs(trial: Trial, case: Case) -> dict[Part, tuple[Array, Array]]:
    found, right = trial.parts(case) or {}, expected(trial.exercise, case)
    return {
        part: (found[part], right[part])
        for part in right
        if part in found and found[part].shape == right[part].shape
        if not same(found[part], right[part])
    }


def _when(trial: Trial, failures: Sequence[Case]) -> Iterator[str]:
    said = {trial.exercise.name}  # "look at the penalty" is no help with `penalty`
    for trait, (only_with, only_without) in _ONLY.items():
        varies = len({trait in case.traits for case in trial.exercise.cases}) == 2
        failing = {trait in case.traits for case in failures}
        if varies and failing == {True} and trait not in said:
            said.add(_IMPLIED.get(trait, trait))
            yield tr(only_with)
        elif varies and failing == {False} and only_without:
            yield tr(only_without)


def _wrong_layout(trial: Trial, case: Case) -> Iterator[str]:
    found, right = trial.parts(case), expected(trial.exercise, case)
    if trial.outcome(case).error is not None:
        return
    flat = {part.letter: part for part in right if part.layer is None}
    if rolled := [flat[p.letter] for p in found or () if p.layer is not None and p.letter in flat]:
        yield tr("{part} should be one array, and yours is still a dict of them.", part=rolled[0])
        return
    if found is None or {p.layer is None for p in found} - {p.layer is None for p in right}:
        yield tr("The result is not the kind of thing that the docstring asks for.")
        return
    if missing := [str(part) for part in right if part not in found]:
        yield tr("Missing from the result: {parts}.", parts=", ".join(missing))
    if extra := [str(part) for part in found if part not in right]:
        yield tr("These do not belong in the result: {parts}.", parts=", ".join(extra[:6]))


def in_order_of_computing(trial: Trial, case: Case) -> list[Part]:
    parts = expected(trial.exercise, case)
    return sorted(parts, key=lambda part: part.layer or 0, reverse=trial.exercise.backwards)


def _which_part(trial: Trial, wrong: Wrong) -> Iterator[str]:
    case = max(wrong, key=lambda case: (case.facts.get("L") == 4, len(case.traits)))
    order = in_order_of_computing(trial, case)
    found, right = trial.parts(case) or {}, expected(trial.exercise, case)
    good = [same(found.get(part), right[part]) for part in order]
    first = good.index(False)
    if len(order) > 1 and first:
        yield tr(
            "With {L} layers, the first to go wrong is {part}. "
            "These come before it and are right: {right}.",
            L=case.facts["L"],
            part=order[first],
            right=", ".join(map(str, order[:first])),
        )
    elif len(order) > 1:
        yield tr(
            "With {L} layers, it already goes wrong at {part}, the first to be computed.",
            L=case.facts["L"],
            part=order[0],
        )


def _which_cells(wrong: Wrong) -> Iterator[str]:
    masks = [
        ~close(*pair)
        for pairs in wrong.values()
        for part, pair in pairs.items()
        if part.letter in ("D", "Θ") and pair[0].ndim == 2
    ]
    if masks and not any(mask[:, 1:].any() for mask in masks):
        yield tr("Only column 0, the bias column, is wrong.")
    elif masks and not any(mask[:, 0].any() for mask in masks):
        yield tr("Column 0, the bias column, is right. The mistake is in the other columns.")


def _how(trial: Trial, wrong: Wrong) -> Iterator[str]:
    pairs = [(case, *pair) for case in wrong for pair in wrong[case].values()]
    if not all(np.isfinite(found).all() for _, found, _ in pairs):
        yield tr(
            "Some inputs give NaN or infinity. Look for a log of 0 or less, or a division by 0."
        )
    elif not any(found.any() for _, found, _ in pairs):
        yield tr("Where it is wrong, it is all zeros.")
    elif factor := _common_factor(pairs):
        if factor == "−1":
            yield tr("The wrong values have the right size and the opposite sign.")
        else:
            yield tr("The wrong values are the right ones times {factor}.", factor=factor)
            yield from _brackets(factor)
    elif factor := _penalty_factor(trial, list(wrong)):
        yield tr("The share that λ adds is the right one times {factor}.", factor=factor)
        yield from _brackets(factor)
    elif shift := _constant([found - right for _, found, right in pairs]):
        yield tr("The wrong values are all off by {shift}.", shift=significant(shift, DIGITS))
    elif all(same(np.sort(found, None), np.sort(right, None)) for _, found, right in pairs):
        yield tr("The right numbers are all there, in the wrong places.")


def _brackets(factor: str) -> Iterator[str]:
    """To multiply where one should divide is to be off by a square."""
    if factor in ("m²", "ε²"):
        yield tr("Python reads a / 2 * b as (a / 2) * b. Are some brackets missing?")


def _constant(arrays: Sequence[Array]) -> float | None:
    values = np.concatenate([np.ravel(array) for array in arrays])
    if len(values) > 1 and np.isfinite(values).all() and np.allclose(values, values[0], 1e-5, 0):
        return float(values[0])
    return None


def _common_factor(pairs: Sequence[tuple[Case, Array, Array]]) -> str | None:
    """A number, or a number times m or another size, that turns each right value into the found."""
    with np.errstate(all="ignore"):
        ratios = [(case, (f / r)[~close(f, r)]) for case, f, r in pairs]
    if factor := _constant([ratio for _, ratio in ratios]):
        return significant(factor, DIGITS)
    for size in ("m", "K", "lam", "epsilon"):
        scaled = [((case.facts | case.arguments).get(size, 0), ratio) for case, ratio in ratios]
        for power in (1, -1, 2, -2) if all(value for value, _ in scaled) else ():
            if factor := _constant([ratio / float(value) ** power for value, ratio in scaled]):
                name = {"lam": "λ", "epsilon": "ε"}.get(size, size) + "²" * (abs(power) == 2)
                text = f"{significant(factor, DIGITS)}{'·' if power > 0 else '/'}{name}"
                return text.removeprefix("1·")
    return None


def _penalty_factor(trial: Trial, cases: Sequence[Case]) -> str | None:
    """Compare what λ adds to the result with what it should add."""
    if not all(case.arguments.get("lam") for case in cases):
        return None
    pairs = []
    for case in cases:
        arguments = case.arguments | {"lam": 0.0}
        base = parts_of(trial.exercise, CORE[trial.exercise.name](**arguments)) or {}
        for part, (found, right) in _wrong_pairs(trial, case).items():
            pairs.append((case, found - base[part], right - base[part]))
    return _common_factor(pairs)
