"""Run the lessons and save them with their outputs. An unchanged lesson keeps its bytes."""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import nbformat
from nbclient import NotebookClient
from nbformat import NotebookNode

from nnlib.language import LANGUAGES
from nnlib.stills import keep_stills
from scripts.editions import read_translations, translate, translation_file
from scripts.lessons import NOTEBOOKS, ROOT, edition, lessons

METADATA = {
    "kernelspec": {"display_name": "Python 3 (ipykernel)", "language": "python", "name": "python3"},
    "language_info": {"name": "python", "pygments_lexer": "ipython3"},
}


def formatted(notebook: NotebookNode) -> NotebookNode:
    """Translated strings have other lengths, so ruff may break their lines elsewhere."""
    command = [sys.executable, "-m", "ruff", "format", "--stdin-filename", "lesson.ipynb"]
    text = subprocess.check_output(
        command, input=nbformat.writes(notebook), encoding="utf-8", cwd=ROOT
    )
    result: NotebookNode = nbformat.reads(text, as_version=4)
    return result


def execute(notebook: NotebookNode, folder: Path | None = None, one_thread: bool = True) -> None:
    """Run it in a fresh kernel, in `folder` or else an empty one."""
    # The order of a sum, and so its last digits, depends on the number of threads.
    environment = os.environ | ({"OPENBLAS_NUM_THREADS": "1"} if one_thread else {})
    with tempfile.TemporaryDirectory() as empty:
        NotebookClient(
            notebook,
            kernel_name="python3",
            record_timing=False,
            coalesce_streams=True,
            store_widget_state=False,
            extra_arguments=["--log-level=ERROR"],
        ).execute(cwd=folder or empty, env=environment)


def tidy(notebook: NotebookNode) -> None:
    """Drop all that differs from run to run, or from machine to machine."""
    keep_stills(notebook)
    notebook.metadata = nbformat.from_dict(METADATA)
    for index, cell in enumerate(notebook.cells):
        cell.id = f"cell-{index}"
        cell.metadata = {key: value for key, value in cell.metadata.items() if key == "slideshow"}


def build(lesson: Path, language: str) -> str:
    notebook = nbformat.read(lesson, as_version=4)
    if language != "en":
        translations = read_translations(translation_file(lesson, language))
        notebook = formatted(translate(notebook, translations, language))
    execute(notebook)
    tidy(notebook)
    return f"{nbformat.writes(notebook)}\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("prefixes", nargs="*", default=[""], help="such as 04; all by default")
    parser.add_argument("--language", choices=LANGUAGES, help="every edition by default")
    arguments = parser.parse_args()
    for prefix in arguments.prefixes:
        if not lessons(prefix):
            parser.error(f"no lesson starts with {prefix}")
        for lesson in lessons(prefix):
            for language in [arguments.language] if arguments.language else LANGUAGES:
                started = time.perf_counter()
                target, text = edition(lesson, language), build(lesson, language)
                target.write_text(text, encoding="utf-8", newline="\n")
                seconds, kilobytes = time.perf_counter() - started, target.stat().st_size / 1000
                print(f"{target.relative_to(NOTEBOOKS)}: {seconds:.1f} s, {kilobytes:.0f} KB")


if __name__ == "__main__":
    main()
