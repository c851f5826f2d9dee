"""Why a guess does or does not fit, found by planting the guessed bug and comparing the maps."""

from dataclasses import dataclass

import numpy as np

from nnlib.course.explorers.bug_hunt.numbers import CASES, NO_BUG, SIZES, Comparison, planted
from nnlib.course.indexing import locate
from nnlib.language import later, tr
from nnlib.symbols import brief, symbol

SIGNS = {
    "slope-missing": later(
        "Right: g′ is missing. The last matrix needs no g′ and agrees. The others are far too "
        "large, since each step back has lost a factor of ¼ or less."
    ),
    "lambda-not-over-m": later(
        "Right: λ is not divided by m. At λ = 0 everything agrees. Above that, every penalised "
        "weight is wrong, and only the biases in column 0 escape."
    ),
    "output-error-sign": later(
        "Right: the output error is y − a. Every δ is made from it, so at λ = 0 every cell is "
        "exactly −1 times what it should be."
    ),
    "bias-penalised": later(
        "Right: the biases are penalised. Only column 0 is wrong, and only when λ is above 0."
    ),
    "not-averaged": later(
        "Right: Δ is not divided by m. At λ = 0 every cell is 5 times too large, and there are "
        "5 examples."
    ),
    "wrong-bias-row": later(
        "Right: the wrong row is dropped on the way back. The last matrix agrees. In the others, "
        "each unit gets its neighbour's error, so sizes and signs are scrambled."
    ),
    NO_BUG: later("Right: there is no bug. Every cell agrees, at every λ."),
    "first-row-spared": later(
        "Right: the penalty spares row 0 in place of column 0. Both are wrong when λ is above 0, "
        "but for the corner, which is spared either way."
    ),
    "slope-on-output": later(
        "Right: the output error is multiplied by g′. Every cell is wrong, the last matrix too, "
        "and at λ = 0 most are several times too small."
    ),
}


@dataclass(frozen=True)
class Finding:
    comparison: Comparison
    words: str
    clue: int | None = None  # the index in θ of the cell that the words speak of


def without_guess(comparison: Comparison) -> Finding:
    if comparison.passed and comparison.lam == 0:
        words = tr("Every cell agrees. But at λ = 0 the penalty is not tested, so raise λ.")
    elif comparison.passed:
        words = tr("Every cell agrees, with the penalty switched on.")
    else:
        words = tr(
            "Cells that disagree: {wrong} of {all}. In which matrices, rows and columns? Is the "
            "ratio the same in each? Does λ matter?",
            wrong=comparison.wrong.sum(),
            all=len(comparison.D),
        )
    return Finding(comparison, words)


def judge(case: int, lam: float, guess: str) -> Finding:
    bug = CASES[case - 1]
    seen = planted(bug, lam)
    if not guess:
        return without_guess(seen)
    expected = planted(guess, lam)
    if lam == 0 and seen.passed and expected.passed:
        words = tr("That fits so far, but so do others. Some bugs hide at λ = 0, so raise λ.")
        return Finding(seen, words)
    if guess == bug:
        return Finding(seen, "✓ " + tr(SIGNS[bug]))
    return _objection(guess, seen, expected)


def _objection(guess: str, seen: Comparison, expected: Comparison) -> Finding:
    """The cell that tells the two maps apart best. A tick against a ratio is plainest."""
    gap = abs(seen.ratio - expected.ratio)
    only_one = seen.wrong != expected.wrong
    # The median gap, since the largest comes from dividing by nearly 0 and is not typical.
    candidates = np.flatnonzero(only_one if only_one.any() else seen.wrong)
    clue = int(
        candidates[np.argsort(gap[candidates].round(3), kind="stable")[len(candidates) // 2]]
    )
    if expected.passed and guess != NO_BUG:
        text = later(
            "✗ That bug is in the penalty, so it cannot show at λ = 0. Yet here the boxed cell, "
            "{cell}, has a ratio of {seen}."
        )
    elif not expected.wrong[clue]:
        text = later(
            "✗ If that were so, the boxed cell, {cell}, would agree with the numerical gradient. "
            "Here its ratio is {seen}."
        )
    elif not seen.wrong[clue]:
        text = later(
            "✗ That bug would spoil the boxed cell, {cell}, giving it a ratio of {expected}. "
            "Here that cell is right."
        )
    else:
        text = later(
            "✗ That bug spoils the same cells, but by other amounts. It would give the boxed cell, "
            "{cell}, a ratio of {expected}. Here its ratio is {seen}."
        )
    ratios = {"seen": brief(seen.ratio[clue], 2), "expected": brief(expected.ratio[clue], 2)}
    return Finding(seen, tr(text, cell=_name(clue), **ratios), clue)


def _name(index: int) -> str:
    entry = locate(index, SIZES)
    return symbol("D", entry.l, entry.row + 1, entry.column)
