"""Where the lessons are."""

from pathlib import Path

from nnlib.classroom.lessons import lessons_in
from nnlib.language import LANGUAGES

ROOT = Path(__file__).resolve().parents[1]
NOTEBOOKS = ROOT / "notebooks"


def lessons(prefix: str = "") -> list[Path]:
    """The English notebooks whose names start with `prefix`, in order."""
    return [path for path in lessons_in(NOTEBOOKS) if path.name.startswith(prefix)]


def edition(lesson: Path, language: str) -> Path:
    return lesson if language == "en" else NOTEBOOKS / language / lesson.name


def every_edition() -> list[Path]:
    return [edition(lesson, language) for language in LANGUAGES for lesson in lessons()]
