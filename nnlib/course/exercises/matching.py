"""Find the smallest sets of known mistakes that reproduce a function's results."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import combinations

from nnlib.course.exercises.cases import Case
from nnlib.course.exercises.catalogue import EXERCISES, Exercise
from nnlib.course.exercises.comparing import Trial, agree, expected, predicted
from nnlib.course.exercises.mistakes import MISTAKES, Form
from nnlib.course.exercises.rebuilding import fits

Explanation = frozenset[str]  # ids of mistakes made together; empty if the results are right


def explain(trial: Trial) -> set[Explanation]:
    """Every smallest explanation of the telling cases. There may be none."""
    return _fit(trial, trial.exercise.telling_cases) or _fit_within_a_limit(trial)


def explain_without_penalty(trial: Trial) -> set[Explanation]:
    """What is known of an answer whose penalty holds a mistake without a name."""
    cases = trial.exercise.telling_cases
    unpenalised = [case for case in cases if "penalty" not in case.traits]
    return _fit(trial, unpenalised) if len(unpenalised) < len(cases) else set()


def smallest(explanations: Iterable[Explanation]) -> set[Explanation]:
    found = set(explanations)
    return {each for each in found if len(each) == min(map(len, found))}


@cache
def _forms(exercise: Exercise, own: bool) -> dict[Form, str]:
    """The exercise's own forms, or those of earlier steps, which an answer may write out again."""
    earlier = set(EXERCISES[: EXERCISES.index(exercise.name)])
    return {
        form: mistake.id
        for mistake in MISTAKES.values()
        if own == (exercise.name in mistake.exercises or not mistake.exercises)
        if own or earlier.intersection(mistake.exercises)
        for form in mistake.forms
        if fits(form, exercise.name)
    }


def _fit(trial: Trial, cases: Sequence[Case]) -> set[Explanation]:
    wrong = [case for case in cases if not trial.is_right(case)]
    if not wrong:
        return {frozenset()}
    shown = [case for case in wrong if trial.parts(case) is not None]
    if not shown:  # errors alone are no fingerprint
        return set()
    cases = sorted(cases, key=lambda case: case is not shown[0])
    own, borrowed = (_forms(trial.exercise, own) for own in (True, False))
    ids = own | borrowed
    for candidates in (zip(own), zip(borrowed), _plausible_pairs(trial, own, cases)):
        found = {
            frozenset(ids[form] for form in forms)
            for forms in candidates
            if all(_reproduces(trial, case, forms) for case in cases)
        }
        if found:
            return smallest(found)
    return set()


def _reproduces(trial: Trial, case: Case, forms: tuple[Form, ...]) -> bool:
    return agree(trial.parts(case), predicted(trial.exercise, case, forms)) and all(
        form.only_if is None or form.only_if(trial.outcome(case)) for form in forms
    )


@cache
def _shows(exercise: Exercise, case: Case, form: Form) -> bool:
    return not agree(predicted(exercise, case, (form,)), expected(exercise, case))


def _can_be_made_together(one: str, other: str) -> bool:
    return one != other and one not in MISTAKES[other].rivals and other not in MISTAKES[one].rivals


def _plausible_pairs(
    trial: Trial, ids: dict[Form, str], cases: Sequence[Case]
) -> Iterator[tuple[Form, ...]]:
    """Where one of two mistakes cannot show, as a penalty at λ = 0, the other must fit alone.

    That rules out most pairs without computing them.
    """
    screen = sorted(cases, key=lambda case: len(case.traits))[:4]
    shows = {form: {c for c in screen if _shows(trial.exercise, c, form)} for form in ids}
    misses = {form: {c for c in screen if not _reproduces(trial, c, (form,))} for form in ids}
    for first, second in combinations(ids, 2):
        if not _can_be_made_together(ids[first], ids[second]):
            continue
        if misses[first] <= shows[second] and misses[second] <= shows[first]:
            yield first, second
            if first.steps.keys() & second.steps.keys():
                yield second, first


def _fit_within_a_limit(trial: Trial) -> set[Explanation]:
    """Two mistakes have no result of their own: the function works for some inputs only."""
    for id, cases_within in (("scalar-only", _numbers), ("one-hidden-layer-only", _three_layers)):
        if trial.exercise.name in MISTAKES[id].exercises and (cases := cases_within(trial)):
            return {explanation | {id} for explanation in _fit(trial, cases)}
    return set()


def _numbers(trial: Trial) -> list[Case]:
    """The single numbers, if every array raises an error."""
    cases = trial.exercise.telling_cases
    if all(trial.outcome(case).error for case in cases if "array" in case.traits):
        return [case for case in cases if "array" not in case.traits]
    return []


def _three_layers(trial: Trial) -> list[Case]:
    """The networks of three layers, if on the others a layer is sought in vain or left out."""

    def miscounts_layers(case: Case) -> bool:
        parts = trial.parts(case)
        if parts is None:
            return isinstance(trial.outcome(case).error, KeyError | IndexError)
        return parts.keys() != expected(trial.exercise, case).keys()

    cases = trial.exercise.telling_cases
    deep = [case for case in cases if "deep" in case.traits]
    shallow = [case for case in cases if "hidden" not in case.traits]
    if any(map(trial.is_right, deep)):
        return []
    if all(map(miscounts_layers, deep)) or all(trial.parts(case) is None for case in shallow):
        return [case for case in cases if case not in deep + shallow]
    return []
