"""The one place that every displayed text passes through.

English is written in the code. Each other language has a folder in `locale/` of TOML files
that map the English to its translation.
"""

from functools import cache
from pathlib import Path

LANGUAGES = ("en", "zh")
LOCALE = Path(__file__).parent / "locale"

_current = "en"


def set_language(language: str) -> None:
    global _current
    if language not in LANGUAGES:
        raise ValueError(f"There is no {language!r} edition. Choose from {', '.join(LANGUAGES)}.")
    _current = language


@cache
def catalogue(language: str) -> dict[str, str]:
    import tomllib  # English needs no catalogue, so `import nnlib` does not pay for the parser

    files = sorted((LOCALE / language).glob("*.toml"))
    return {
        english: translation
        for file in files
        for english, translation in tomllib.loads(file.read_text(encoding="utf-8")).items()
    }


def tr(text: str, /, **values: object) -> str:
    """`text` in the current language, with its {placeholders} filled from `values`."""
    if _current != "en":
        text = catalogue(_current).get(text) or text
    return text.format(**values) if values else text


def later(text: str, /) -> str:
    """Mark a text that is defined before the language is chosen; `tr` it when it is shown."""
    return text
