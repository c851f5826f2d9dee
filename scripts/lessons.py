"""Where the lessons are."""

from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
NOTEBOOKS = ROOT / "notebooks"


def lessons(prefix: str = "") -> list[Path]:
    """The English notebooks whose names start with `prefix`, in order."""
    return sorted(path for path in NOTEBOOKS.glob("[0-9]*.ipynb") if path.name.startswith(prefix))


def edition(lesson: Path, language: str) -> Path:
    return lesson if language == "en" else NOTEBOOKS / language / lesson.name
