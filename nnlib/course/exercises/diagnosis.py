"""Decide whether an answer is right and, if it is not, which mistakes it holds."""

from dataclasses import dataclass, field, replace
from typing import Any

import nnlib
from nnlib.course.exercises.catalogue import CATALOGUE, Exercise
from nnlib.course.exercises.comparing import Trial
from nnlib.course.exercises.learner_code import (
    delegates,
    is_attempted,
    rebound,
    surroundings,
)
from nnlib.course.exercises.matching import Explanation, explain, explain_without_penalty
from nnlib.course.exercises.mending import explain_by_mending
from nnlib.course.exercises.mistakes import MISTAKES
from nnlib.course.exercises.narrowing import measure
from nnlib.course.exercises.randomness import RandomTrial, flaws, taking_a_seed_or_generator
from nnlib.course.exercises.rebuilding import CORE
from nnlib.course.exercises.running import Function, overwritten
from nnlib.course.exercises.stale import WithFreshGlobals, stale_globals
from nnlib.language import tr


@dataclass(frozen=True)
class Finding:
    id: str
    detail: str | None = None


@dataclass(frozen=True)
class Diagnosis:
    trial: Trial
    passed: bool = False
    explained: bool = True  # the findings or the alternatives account for every telling case
    findings: tuple[Finding, ...] = ()
    alternatives: set[Explanation] = field(default_factory=set)
    clues: tuple[str, ...] = ()
    needs_narrowing: bool = False


def diagnose(exercise: Exercise, function: Function) -> Diagnosis:
    trial = _trial(exercise, function)
    if delegates(exercise, function):
        return Diagnosis(trial, findings=(Finding("calls-nnlib"),))
    direct = _from_results(trial)
    if direct.passed:
        return direct
    used = surroundings(function)
    return _from_globals(direct, used) or _inherited(direct, function, used) or direct


def _trial(exercise: Exercise, function: Function) -> Trial:
    if exercise.random:
        return RandomTrial(exercise, taking_a_seed_or_generator(function, exercise.cases[0]))
    return Trial(exercise, function)


def _from_results(trial: Trial) -> Diagnosis:
    outcomes = {case: trial.outcome(case) for case in trial.exercise.cases}
    returned = [outcome.value for outcome in outcomes.values() if outcome.error is None]
    if returned and all(value is None for value in returned):
        diagnosis = Diagnosis(trial, findings=(Finding("returns-nothing"),))
    elif trial.exercise.random:
        diagnosis = _from_properties(trial)
    else:
        diagnosis = _from_numbers(trial)
    changed = {name for case in outcomes for name in overwritten(case.arguments, outcomes[case])}
    if not changed:
        return diagnosis
    detail = tr("After the call, {name} is no longer what it was.", name=min(changed))
    findings = (Finding("changes-its-input", detail), *diagnosis.findings)
    covered = {id for finding in findings for id in MISTAKES[finding.id].covers}
    kept = tuple(finding for finding in findings if finding.id not in covered)
    return replace(diagnosis, passed=False, findings=kept)


def _from_numbers(trial: Trial) -> Diagnosis:
    if not trial.failures():
        return Diagnosis(trial, passed=True)
    found = (explain(trial) or explain_by_mending(trial)) - {frozenset()}
    # One factor on the whole result, penalty included, is one slip that only looks known at λ = 0.
    partly = set() if found or measure(trial) else explain_without_penalty(trial) - {frozenset()}
    if len(partly) == 1:
        clue = tr("That accounts for your results at λ = 0. With λ > 0, something else is wrong.")
        return Diagnosis(trial, explained=False, findings=_findings(partly.pop()), clues=(clue,))
    if len(found) != 1:
        return Diagnosis(trial, explained=bool(found), alternatives=found, needs_narrowing=True)
    (ids,) = found
    detail = " ".join(measure(trial)) if len(ids) == 1 else None
    return Diagnosis(trial, findings=_findings(ids, detail))


def _findings(ids: Explanation, detail: str | None = None) -> tuple[Finding, ...]:
    return tuple(Finding(id, detail) for id in MISTAKES if id in ids)


def _from_properties(trial: Trial) -> Diagnosis:
    found = flaws(trial)
    findings = tuple(Finding(flaw.id) for flaw in found if flaw.id)
    clues = () if findings else tuple(flaw.clue for flaw in found if flaw.clue)[-1:]
    passed = not found and not trial.failures()
    return Diagnosis(trial, passed, passed or bool(findings), findings, clues=clues)


def _from_globals(direct: Diagnosis, used: dict[str, Any]) -> Diagnosis | None:
    stale = stale_globals(direct.trial, used, blame_any_data=not direct.explained)
    if not stale:
        return None
    detail = tr("It reads {names} from outside the function.", names=", ".join(sorted(stale)))
    findings = [Finding("reads-a-global", detail)]
    if all(stale.values()) and not direct.trial.exercise.random:
        # A stale m or λ can imitate other mistakes, so look for those with its value put right.
        found = explain(WithFreshGlobals(direct.trial, used, stale))
        findings += _findings(found.pop()) if len(found) == 1 else ()
    return Diagnosis(direct.trial, findings=tuple(findings))


def _inherited(direct: Diagnosis, function: Function, used: dict[str, Any]) -> Diagnosis | None:
    """If the answer calls a faulty one of the learner's, see what is left with nnlib's instead."""
    exercise = direct.trial.exercise
    faults: dict[str, tuple[Finding, ...]] = {}
    for name, earlier in used.items():
        if name in CATALOGUE and name != exercise.name and callable(earlier):
            if earlier in (getattr(nnlib, name), CORE[name]):
                continue
            if not is_attempted(earlier):
                faults[name] = ()
            elif not (theirs := _from_results(_trial(CATALOGUE[name], earlier))).passed:
                faults[name] = theirs.findings
    if not faults:
        return None
    # A faulty helper spoils the helpers that call it. Blame only those that call no faulty one.
    first = [name for name in faults if faults.keys().isdisjoint(surroundings(used[name]))]
    for blamed in (first, list(faults)):
        replacements = {name: getattr(nnlib, name) for name in blamed}
        rest = _from_results(_trial(exercise, rebound(function, used, replacements)))
        findings = {f.id: _made_in(f, name) for name in blamed for f in faults[name]}
        findings |= {finding.id: finding for finding in rest.findings}
        simpler = direct.explained and len(direct.findings) < len(findings)
        if rest.passed or (rest.explained and not simpler):
            clues = tuple(_pointer(name, used[name], rest.passed) for name in blamed)
            return Diagnosis(direct.trial, findings=tuple(findings.values()), clues=clues)
    if direct.explained:
        return None
    return replace(direct, clues=tuple(_pointer(name, used[name], False) for name in faults))


def _made_in(finding: Finding, name: str) -> Finding:
    return Finding(finding.id, tr("This mistake is in your {name}, not here.", name=name))


def _pointer(name: str, earlier: Function, is_all: bool) -> str:
    if not is_attempted(earlier):
        return tr(
            "This function calls your {name}, which is not written yet. Write it first, or call "
            "nnlib's.",
            name=name,
        )
    if is_all:
        return tr(
            "With nnlib's {name} in place of yours, this passes. Go back to check({name}).",
            name=name,
        )
    return tr("This function calls your {name}, which does not pass check({name}).", name=name)
