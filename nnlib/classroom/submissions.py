"""Read the verdicts in handed-in notebooks. They are parsed as JSON, and nothing in them is run."""

import json
import os
import re
from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path

from nnlib.course.exercises.records import Record, latest, read_records
from nnlib.language import tr

LARGEST_MB = 50
NOT_HANDED_IN = {".ipynb_checkpoints", "__MACOSX", ".git", ".venv"}


@dataclass(frozen=True)
class Outcome:
    """Where one notebook stands on one exercise."""

    result: str
    mistakes: list[str]  # named by the latest verdict
    earlier: list[str]  # named only before it


@dataclass(frozen=True)
class Submission:
    name: str  # the path within the folder
    outcomes: dict[str, Outcome] = field(default_factory=dict)
    problem: str = ""  # why it could not be read


def read_folder(folder: Path) -> list[Submission]:
    if not folder.is_dir():
        raise NotADirectoryError(
            tr("{folder} is not a folder. Name the folder that holds the notebooks.", folder=folder)
        )
    submissions = []

    def note_unreadable(error: OSError) -> None:
        name = Path(error.filename).relative_to(folder).as_posix()
        submissions.append(Submission(name, problem=str(error.strerror)))

    for parent, folders, files in os.walk(folder, onerror=note_unreadable):
        folders[:] = set(folders) - NOT_HANDED_IN
        for file in files:
            if file.lower().endswith(".ipynb") and not file.startswith("._"):  # macOS's metadata
                path = Path(parent, file)
                submissions.append(_read(path, path.relative_to(folder).as_posix()))
    if not submissions:
        raise FileNotFoundError(
            tr("There are no .ipynb files in {folder}. Unpack any archives first.", folder=folder)
        )
    return sorted(submissions, key=lambda submission: submission.name)


def _read(path: Path, name: str) -> Submission:
    try:
        if path.stat().st_size > LARGEST_MB * 1_000_000:
            return Submission(name, problem=tr("larger than {size} MB", size=LARGEST_MB))
        notebook = json.loads(path.read_bytes()) if path.is_file() else None
    except OSError as error:
        return Submission(name, problem=str(error.strerror))
    except (ValueError, RecursionError):
        notebook = None
    if not (isinstance(notebook, dict) and isinstance(notebook.get("cells"), list)):
        return Submission(name, problem=tr("damaged, or not a notebook"))
    verdicts = defaultdict(list)
    for record in read_records(notebook):
        verdicts[_identifier(record["exercise"])].append(record)
    return Submission(name, {exercise: _outcome(each) for exercise, each in verdicts.items()})


def _outcome(records: list[Record]) -> Outcome:
    last = latest(records)
    mistakes = {_identifier(mistake) for mistake in last["mistakes"]}
    ever = {_identifier(mistake) for r in records for mistake in r["earlier"] + r["mistakes"]}
    return Outcome(last["result"], sorted(mistakes), sorted(ever - mistakes))


def _identifier(text: str) -> str:
    """Our own names and ids pass unchanged. An edited notebook can hold anything."""
    return re.sub(r"[^\w-]", "?", text[:60])
