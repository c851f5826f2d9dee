"""What a class got right and wrong: a summary for the terminal, and a table for a spreadsheet."""

import csv
import io
import unicodedata
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from nnlib.classroom.submissions import Outcome, Submission
from nnlib.course.exercises import EXERCISES, mistake_title
from nnlib.course.exercises.records import FAILED, NOT_ATTEMPTED, PASSED
from nnlib.language import later, tr

COMMONEST = 5
RESULTS = {PASSED: later("passed"), FAILED: later("failed"), NOT_ATTEMPTED: later("not attempted")}
FIRST_COLUMNS = [later("notebook"), later("problem"), *RESULTS.values()]


def summary(submissions: list[Submission]) -> Iterator[str]:
    """The report, line by line."""
    unreadable = [each for each in submissions if each.problem]
    yield tr("Notebooks read: {count}", count=len(submissions) - len(unreadable))
    for exercise in _exercises(submissions):
        outcomes = [each.outcomes[exercise] for each in submissions if exercise in each.outcomes]
        yield ""
        yield from _exercise_summary(exercise, outcomes)
    silent = [each for each in submissions if not each.problem and not each.outcomes]
    if silent:
        yield ""
        yield tr("No saved verdicts. Run the checks, then save:")
        yield from (f"  {_visible(each.name)}" for each in silent)
    if unreadable:
        yield ""
        yield tr("Could not be read:")
        yield from (f"  {_visible(each.name)}: {each.problem}" for each in unreadable)


def write_csv(submissions: list[Submission], path: Path) -> None:
    """A file that is already there may hold a teacher's marks, so it is never written over."""
    exercises = _exercises(submissions)
    header = [tr(column) for column in FIRST_COLUMNS]
    for exercise in exercises:
        header += [
            exercise,
            tr("{exercise}: mistakes", exercise=exercise),
            tr("{exercise}: earlier mistakes", exercise=exercise),
        ]
    rows = [header, *(_row(each, exercises) for each in submissions)]
    # Excel takes a file for UTF-8 only if it starts with a byte order mark.
    table = "".join(map(_csv_line, rows)).encode("utf-8-sig")
    if not path.exists():
        with path.open("xb") as file:
            file.write(table)
    elif not _holds(path, table):
        raise FileExistsError(
            tr(
                "{file} exists and differs from this report, so it was kept. Choose another "
                "name, or delete the file if you no longer need it.",
                file=path,
            )
        )


def _exercises(submissions: list[Submission]) -> list[str]:
    """Those with a verdict anywhere: the course's in order, then any that this version lacks."""
    found = {exercise for each in submissions for exercise in each.outcomes}
    return [name for name in EXERCISES if name in found] + sorted(found.difference(EXERCISES))


def _exercise_summary(exercise: str, outcomes: list[Outcome]) -> Iterator[str]:
    results = Counter(outcome.result for outcome in outcomes)
    yield tr(
        "{exercise}: {passed} of {total} passed, {failed} failed, {untried} not attempted",
        exercise=exercise,
        passed=results[PASSED],
        total=len(outcomes),
        failed=results[FAILED],
        untried=results[NOT_ATTEMPTED],
    )
    corrected = Counter(mistake for outcome in outcomes for mistake in outcome.earlier)
    made = corrected + Counter(mistake for outcome in outcomes for mistake in outcome.mistakes)
    for mistake, count in made.most_common(COMMONEST):
        yield f"{count:5} × " + tr(
            "{title} [{id}] (since corrected: {corrected})",
            title=mistake_title(mistake),
            id=mistake,
            corrected=corrected[mistake],
        )
    unnamed = sum(outcome.result == FAILED and not outcome.mistakes for outcome in outcomes)
    if unnamed:
        yield f"{unnamed:5} × " + tr("still failing, with a mistake that has no name")


def _row(submission: Submission, exercises: list[str]) -> list[str]:
    results = Counter(outcome.result for outcome in submission.outcomes.values())
    row = [submission.name, submission.problem]
    row += ["" if submission.problem else str(results[result]) for result in RESULTS]
    for exercise in exercises:
        if outcome := submission.outcomes.get(exercise):
            result = tr(RESULTS[outcome.result])
            row += [result, " ".join(outcome.mistakes), " ".join(outcome.earlier)]
        else:
            row += ["", "", ""]
    return row


def _csv_line(cells: list[str]) -> str:
    line = io.StringIO()
    csv.writer(line, quoting=csv.QUOTE_ALL).writerow(_never_a_formula(_visible(c)) for c in cells)
    return line.getvalue()


def _holds(path: Path, content: bytes) -> bool:
    return path.is_file() and path.stat().st_size == len(content) and path.read_bytes() == content


def _never_a_formula(text: str) -> str:
    plain = unicodedata.normalize("NFKC", text)  # East Asian Excel takes a full-width ＝ too
    return f"'{text}" if plain.lstrip().startswith(("=", "+", "-", "@")) else text


def _visible(text: str) -> str:
    """`text` with control characters written out, so that a name cannot drive the terminal."""
    return "".join(
        c if c.isprintable() or unicodedata.category(c) == "Zs" else ascii(c)[1:-1] for c in text
    )
