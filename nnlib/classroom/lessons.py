"""Copy the lessons into a learner's folder, and never write over what is there."""

import hashlib
import json
from dataclasses import dataclass, field
from pathlib import Path

from nnlib.language import tr

_PACKAGE = Path(__file__).parents[1]
# A wheel carries the lessons. An editable install has none, and uses the checkout's.
SOURCE = _PACKAGE / "lessons" if (_PACKAGE / "lessons").is_dir() else _PACKAGE.parent / "notebooks"
VERSIONS = ".nnlib-lessons.json"  # in the learner's folder: the version that each copy began as


@dataclass
class Handout:
    """What became of each lesson. Paths are relative to the learner's folder."""

    lessons: list[Path]
    copied: list[Path] = field(default_factory=list)
    outdated: list[Path] = field(default_factory=list)  # the course has changed since the copy
    unknown: list[Path] = field(default_factory=list)  # differs, and its origin is not on record


def lessons_in(folder: Path) -> list[Path]:
    return sorted(folder.glob("[0-9][0-9]_*.ipynb"))


def find_lessons(language: str) -> list[Path]:
    edition = SOURCE if language == "en" else SOURCE / language
    lessons = [path.relative_to(SOURCE) for path in lessons_in(edition)]
    if not lessons:
        raise FileNotFoundError(
            tr("There are no lessons in {folder}. Install nnlib again.", folder=edition)
        )
    return lessons


def hand_out(folder: Path, language: str) -> Handout:
    handout = Handout(find_lessons(language))
    recorded = _read_versions(folder)
    versions = dict(recorded)
    for lesson in handout.lessons:
        name, current = lesson.as_posix(), _version(SOURCE / lesson)
        if _copy_if_absent(SOURCE / lesson, folder / lesson):
            handout.copied.append(lesson)
        elif recorded.get(name) != current and _version(folder / lesson) != current:
            (handout.outdated if name in recorded else handout.unknown).append(lesson)
            continue
        versions[name] = current
    if versions != recorded:
        (folder / VERSIONS).write_text(json.dumps(versions, indent=1), encoding="utf-8")
    return handout


def _copy_if_absent(source: Path, target: Path) -> bool:
    target.parent.mkdir(parents=True, exist_ok=True)
    try:
        file = target.open("xb")
    except FileExistsError:
        return False
    try:
        with file:
            file.write(source.read_bytes())
    except BaseException:
        target.unlink()  # half a lesson would pass for the learner's work, and stay
        raise
    return True


def _version(notebook: Path) -> str | None:
    """A digest of the cells' text, which running the notebook does not change."""
    try:
        texts = ["".join(cell["source"]) for cell in json.loads(notebook.read_bytes())["cells"]]
    except (OSError, ValueError, LookupError, TypeError):
        return None
    return hashlib.sha256(json.dumps(texts).encode()).hexdigest()


def _read_versions(folder: Path) -> dict[str, str | None]:
    try:
        return dict(json.loads((folder / VERSIONS).read_bytes()))
    except (FileNotFoundError, ValueError, TypeError):
        return {}
