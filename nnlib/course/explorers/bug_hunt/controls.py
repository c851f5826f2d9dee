"""The hunt for a hidden bug, and the same map for any function."""

from nnlib.arrays import Gradient
from nnlib.course.exercises import mistake_title, mistakes_of
from nnlib.course.explorers.bug_hunt.guesses import Finding, judge, without_guess
from nnlib.course.explorers.bug_hunt.numbers import CASES, LAMBDAS, NO_BUG, compare, measured
from nnlib.course.explorers.bug_hunt.picture import MapPicture
from nnlib.course.live import Explorer, choice, ladder, slider
from nnlib.language import later, tr


def explore() -> Explorer[Finding]:
    suspects = {bug.id: mistake_title(bug.id) for bug in mistakes_of("backprop") if bug.id in CASES}
    names = {"": tr("choose…"), **suspects, NO_BUG: tr("There is no bug")}
    case, guess = slider(tr("case"), 1, len(CASES), 1), choice(tr("the bug"), names, "")
    case.widget.observe(lambda _: setattr(guess.widget, "value", ""), "value")
    _measure_ahead()
    return Explorer(
        tr(
            "A gradient with a hidden bug, the numerical gradient, and a map of where they disagree"
        ),
        judge,
        MapPicture(),
        lambda finding: finding.words,
        controls={"case": case, "lam": ladder("λ", LAMBDAS, 0), "guess": guess},
        presets={
            later("All seems well"): {"case": 2},
            later("The same with λ = 1"): {"case": 2, "lam": 1},
            later("One ratio everywhere"): {"case": 5},
            later("One column"): {"case": 4, "lam": 1},
        },
        columns=3,
    )


def examine(gradient: Gradient) -> Explorer[Finding]:
    """The map for a function with the signature of `backprop`."""
    _measure_ahead()
    return Explorer(
        tr("Your gradient, the numerical gradient, and a map of where they disagree"),
        lambda lam: without_guess(compare(gradient, lam)),
        MapPicture(),
        lambda finding: finding.words,
        controls={"lam": ladder("λ", LAMBDAS, 1)},
        presets={later("Penalty off"): {"lam": 0}, later("Strong penalty"): {"lam": 3}},
    )


def _measure_ahead() -> None:
    """So that the first move to each λ is as quick as the next."""
    for lam in LAMBDAS:
        measured(lam)
