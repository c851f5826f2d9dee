"""Which part of the course may use which."""

import ast
import re
from pathlib import Path

from nnlib import course

COURSE = Path(course.__file__).parent
SOURCES = {
    file.relative_to(COURSE).with_suffix("").parts: file.read_text(encoding="utf-8")
    for file in COURSE.rglob("*.py")
}


def imported_names(source):
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def imports_of(package):
    """Pairs of a module and what it imports from `package`, each as its parts below `course`."""
    return [
        (module, tuple(name.split(".")[2:]))
        for module, source in SOURCES.items()
        for name in imported_names(source)
        if name.startswith(f"nnlib.course.{package}")
    ]


def test_an_explorer_is_imported_by_its_own_files_alone():
    assert [(by, of) for by, of in imports_of("explorers") if by[:2] != of[:2]] == []


def test_only_explorers_use_live_figures():
    assert {by[0] for by, _ in imports_of("live")} == {"explorers", "live"}


def test_the_pictures_colours_are_all_in_the_palette():
    spelled = [module for module in SOURCES if re.search(r'"#[0-9a-fA-F]{6}"', SOURCES[module])]
    assert spelled == [("drawing", "palette")]
