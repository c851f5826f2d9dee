"""What `check` answers, and how it is put into words."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from nnlib.course.exercises import blocks
from nnlib.course.exercises.blocks import Block, bullets, heading, panel, paragraph
from nnlib.course.exercises.diagnosis import Diagnosis
from nnlib.course.exercises.evidence import evidence
from nnlib.course.exercises.mistakes import MISTAKES, mistake_title
from nnlib.course.exercises.narrowing import narrow
from nnlib.course.exercises.records import MIME_TYPE, PASSED, Record
from nnlib.language import tr


@dataclass(frozen=True, repr=False)
class Verdict:
    record: Record
    message: Block

    @property
    def passed(self) -> bool:
        return self.record["result"] == PASSED

    @property
    def mistakes(self) -> list[str]:
        """The ids of the mistakes that were found."""
        return list(self.record["mistakes"])

    def __bool__(self) -> bool:
        return self.passed

    def __repr__(self) -> str:
        return self.message.text

    def _repr_mimebundle_(self, include: Any = None, exclude: Any = None) -> dict[str, Any]:
        return {"text/plain": str(self), "text/html": self.message.html, MIME_TYPE: self.record}


def not_attempted_message(name: str) -> Block:
    text = tr("○ {name}: not attempted yet. Write its body, then run this cell again.", name=name)
    return panel(blocks.CALM, [paragraph(text)])


def message(diagnosis: Diagnosis) -> Block:
    trial, exercise = diagnosis.trial, diagnosis.trial.exercise
    if not diagnosis.passed:
        title = paragraph(tr("✗ {name}: not right yet.", name=exercise.name), "b")
        return panel(blocks.BAD, [title, *_what_is_wrong(diagnosis), *_failing_case(diagnosis)])
    lines = [paragraph(tr("✓ {name}: passed.", name=exercise.name), "b")]
    if exercise.tip and not trial.is_right(exercise.tip.case):
        lines.append(paragraph(tr(exercise.tip.text)))
    return panel(blocks.GOOD, lines)


def _what_is_wrong(diagnosis: Diagnosis) -> Iterator[Block]:
    for finding in diagnosis.findings:
        mistake = MISTAKES[finding.id]
        yield heading(tr(mistake.title), mistake.id)
        yield paragraph(tr(mistake.explanation))
        if finding.detail:
            yield paragraph(finding.detail)
        yield paragraph(tr(mistake.question), "i")
    if diagnosis.alternatives:
        yield heading(tr("Each of these would give your results"))
        sets = (" + ".join(sorted(map(mistake_title, ids))) for ids in diagnosis.alternatives)
        yield bullets(sorted(sets))
    clues = list(diagnosis.clues)
    if diagnosis.needs_narrowing:
        clues += narrow(diagnosis.trial)
    if clues:
        yield heading(tr("Where to look"))
        yield bullets(clues)


def _failing_case(diagnosis: Diagnosis) -> Iterator[Block]:
    """In the open if it is all there is to go on, or shows the learner's line. Otherwise folded."""
    trial = diagnosis.trial
    failures = trial.failures()
    if not failures:
        return
    title, shown = tr("The smallest case that fails"), evidence(trial, failures[0])
    stopped = next((case for case in failures if trial.outcome(case).error), None)
    if diagnosis.explained and stopped is not failures[0]:
        yield blocks.folded(title, shown)
    else:
        yield from (heading(title), *shown)
    if stopped and stopped is not failures[0]:
        yield from (
            heading(tr("The smallest case that raises an error")),
            *evidence(trial, stopped),
        )
