"""`check`, and what this kernel remembers of each exercise."""

from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cache
from typing import Any

import nnlib
from nnlib.course.exercises.blocks import CALM, GOOD, Block, panel, paragraph
from nnlib.course.exercises.catalogue import EXERCISES, exercise_named
from nnlib.course.exercises.diagnosis import diagnose
from nnlib.course.exercises.learner_code import from_learners_code, is_attempted
from nnlib.course.exercises.rebuilding import codes_in
from nnlib.course.exercises.records import FAILED, NOT_ATTEMPTED, PASSED, VERSION, Record, latest
from nnlib.course.exercises.running import Function
from nnlib.course.exercises.saved import records_of_this_notebook, saved_answer
from nnlib.course.exercises.tidying import tidied
from nnlib.course.exercises.verdict import Verdict, message, not_attempted_message
from nnlib.language import tr


@dataclass(frozen=True)
class _Attempt:
    record: Record
    function: Function | None = None  # None if it was made before this kernel started


@cache
def _latest() -> dict[str, _Attempt]:
    records = records_of_this_notebook()
    return {
        name: _Attempt(latest(record for record in records if record["exercise"] == name))
        for name in {record["exercise"] for record in records}
    }


def check(function: Function, name: str | None = None) -> Verdict:
    """Try a function on the exercise of the same name, or on the exercise `name`."""
    if not callable(function):
        raise TypeError(
            tr("Give check the function itself, with no quotes and no call: check(sigmoid).")
        )
    exercise = exercise_named(getattr(function, "__name__", None) if name is None else name)
    if is_attempted(function):
        try:
            diagnosis = diagnose(exercise, function)
        except KeyboardInterrupt as interrupt:  # show where the learner's loop was, not our calls
            raise interrupt.with_traceback(from_learners_code(interrupt.__traceback__)) from None
        result, text = PASSED if diagnosis.passed else FAILED, message(diagnosis)
        mistakes = [finding.id for finding in diagnosis.findings]
    else:
        result, text, mistakes = NOT_ATTEMPTED, not_attempted_message(exercise.name), []
    # Remembered last, so that an interrupted check changes nothing.
    record = _record(exercise.name, function, result, mistakes)
    _latest()[exercise.name] = _Attempt(record, function)
    return Verdict(record, text)


def _record(name: str, function: Function, result: str, mistakes: list[str]) -> Record:
    """Running the same answer again, as Run All does, is not a new attempt."""
    record = Record(
        version=VERSION, exercise=name, result=result, mistakes=mistakes, earlier=[], attempts=0
    )
    repeated = False
    if last := _latest().get(name):
        before = last.record
        repeated = (before["result"], before["mistakes"]) == (result, mistakes) and (
            last.function is None or _fingerprint(last.function) == _fingerprint(function)
        )
        earlier = before["earlier"] + ([] if repeated else before["mistakes"])
        record["earlier"], record["attempts"] = list(dict.fromkeys(earlier)), before["attempts"]
    if result != NOT_ATTEMPTED:
        record["attempts"] += not repeated
        record["time"] = datetime.now(UTC).isoformat(timespec="seconds")
    return record


def _fingerprint(function: Function) -> Any:
    if not hasattr(function, "__code__"):
        return function
    return [
        (code.co_code, code.co_names, [c for c in code.co_consts if not isinstance(c, type(code))])
        for code in codes_in(function.__code__)
    ]


def _result_here(name: str) -> str:
    last = _latest().get(exercise_named(name).name)
    return last.record["result"] if last and last.function else NOT_ATTEMPTED


def progress(*names: str) -> Block:
    """One line that says which of these exercises have passed in this kernel."""
    results = [(name, _result_here(name)) for name in names or EXERCISES]
    labels = [
        {
            PASSED: tr("✓ {name}", name=name),
            FAILED: tr("✗ {name} (not right yet)", name=name),
            NOT_ATTEMPTED: tr("○ {name} (not attempted)", name=name),
        }[result]
        for name, result in results
    ]
    passed = sum(result == PASSED for _, result in results)
    text = tr(
        "Passed {passed} of {total}: {exercises}",
        passed=passed,
        total=len(results),
        exercises=" · ".join(labels),
    )
    return panel(GOOD if passed == len(results) else CALM, [paragraph(text)])


def _find(name: str, passed_only: bool) -> tuple[Function, str]:
    """The function, and the words that say whose it is."""
    result = _result_here(name)
    function = _latest()[name].function if result != NOT_ATTEMPTED else None
    if function is not None:
        if not passed_only or result == PASSED:
            return function, tr("{name}: yours", name=name)
    elif saved := saved_answer(name):
        function, path = saved
        if not passed_only or diagnose(exercise_named(name), function).passed:
            return function, tr("{name}: yours, from {file}", name=name, file=path.name)
    else:
        return getattr(nnlib, name), tr("{name}: nnlib's", name=name)
    return getattr(nnlib, name), tr("{name}: nnlib's, as yours does not pass yet", name=name)


def mine(name: str, passed_only: bool = False) -> Function:
    """The learner's function: from this kernel, or else from a saved lesson, or else nnlib's."""
    function = _find(name, passed_only)[0]
    if passed_only and function is not getattr(nnlib, name):
        return tidied(exercise_named(name), function)
    return function


def whose(*names: str, passed_only: bool = False) -> Block:
    """One line that says where `mine` finds each of these functions."""
    sources = (_find(name, passed_only)[1] for name in names or EXERCISES)
    return panel(CALM, [paragraph(" · ".join(sources))])
