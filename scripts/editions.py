"""Makes a translated lesson from the English notebook, which is the one source of its code.

A translation is kept under the fingerprint of its English. When the English changes, so does the
fingerprint, and the translation counts as missing.
"""

import ast
import copy
import hashlib
import io
import re
import tokenize
import tomllib
from collections.abc import Iterator
from pathlib import Path

from nbformat import NotebookNode

from scripts.lessons import ROOT

# Their string arguments are names, not text.
_TAKE_NAMES = {"begin", "check", "hints", "mine", "progress", "whose", "with_mistake"}
_WORD = re.compile(r"[A-Za-z][a-z]")


def fingerprint(english: str) -> str:
    return hashlib.sha256(english.encode()).hexdigest()[:8]


def translation_file(lesson: Path, language: str) -> Path:
    return ROOT / "translations" / language / f"{lesson.stem}.toml"


def read_translations(file: Path) -> dict[str, str]:
    return tomllib.loads(file.read_text(encoding="utf-8")) if file.exists() else {}


def _strings(node: ast.AST) -> Iterator[ast.expr]:
    if isinstance(node, ast.JoinedStr | ast.Constant):
        parts = [each.value for each in ast.walk(node) if isinstance(each, ast.Constant)]
        if any(isinstance(part, str) and _WORD.search(part) for part in parts):
            yield node
    elif not (isinstance(node, ast.Call) and getattr(node.func, "id", "") in _TAKE_NAMES):
        for child in ast.iter_child_nodes(node):
            yield from _strings(child)


def _spans(cell: NotebookNode) -> list[tuple[int, int]]:
    """Where a cell's text is: all of a markdown cell, or code's comments and worded strings."""
    source: str = cell.source
    if cell.cell_type != "code":
        return [(0, len(source))]
    lines = source.split("\n")

    def offset(row: int, column: int) -> int:
        return sum(len(line) + 1 for line in lines[: row - 1]) + column

    spans = [
        (offset(*token.start), offset(*token.end))
        for token in tokenize.generate_tokens(io.StringIO(source).readline)
        if token.type == tokenize.COMMENT and _WORD.search(token.string)
    ]
    for node in _strings(ast.parse(source)):
        column = len(
            lines[node.lineno - 1].encode()[: node.col_offset].decode()
        )  # ast counts bytes
        start = offset(node.lineno, column)
        spans.append((start, start + len(ast.get_source_segment(source, node) or "")))
    return sorted(spans)


def texts(notebook: NotebookNode) -> dict[str, str]:
    """All that there is to translate in a lesson, by fingerprint."""
    found = [cell.source[start:end] for cell in notebook.cells for start, end in _spans(cell)]
    return {fingerprint(text): text for text in found}


def translate(english: NotebookNode, translations: dict[str, str], language: str) -> NotebookNode:
    if missing := [text for key, text in texts(english).items() if not translations.get(key)]:
        raise LookupError(
            f"{len(missing)} texts have no {language} translation, such as {missing[0][:60]!r}. "
            "Run `python -m scripts.translate`, and fill in the empty entries."
        )
    notebook = copy.deepcopy(english)
    for cell in notebook.cells:
        for start, end in reversed(_spans(cell)):
            translation = translations[fingerprint(cell.source[start:end])]
            cell.source = cell.source[:start] + translation + cell.source[end:]
        cell.source = cell.source.replace('begin(language="en")', f'begin(language="{language}")')
    return notebook
