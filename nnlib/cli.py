"""The `nnlib` command."""

import argparse
import io
import sys
from pathlib import Path

from nnlib.classroom import lab
from nnlib.classroom.lessons import hand_out
from nnlib.language import LANGUAGES, set_language, tr

DEFAULT_FOLDER = "my-course"


def main(arguments: list[str] | None = None) -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A pipe on Windows may have no Chinese, and JupyterLab's log must come after our lines.
        sys.stdout.reconfigure(errors="backslashreplace", line_buffering=True)
    parser = _parser()
    known, others = parser.parse_known_args(arguments)
    set_language(known.language)
    if known.command == "start":
        known.folder = Path(_pop_folder(others)).expanduser()
    if others and (known.command == "report" or known.no_open):
        parser.error(f"unrecognized arguments: {' '.join(others)}")
    try:
        if known.command == "start":
            first_lesson = _start(known.folder, known.language)
            if not known.no_open:
                print(tr("Opening JupyterLab. To stop it, press Ctrl+C here twice."))
                lab.open_lab(known.folder, first_lesson, others)
        else:
            _report(known.folder, known.csv)
    except OSError as error:
        if error.filename is None:
            sys.exit(str(error))
        sys.exit(
            tr(
                "Cannot use {path}: {reason}. Choose another place, or close what has it open.",
                path=error.filename,
                reason=error.strerror,
            )
        )


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="nnlib", description="A course on backpropagation.")
    commands = parser.add_subparsers(dest="command", required=True)
    start = commands.add_parser(
        "start",
        help="copy the lessons into a folder and open the first",
        usage="nnlib start [FOLDER] [--language {en,zh}] [--no-open] [JupyterLab's options]",
        description=f"Copy the lessons into FOLDER (./{DEFAULT_FOLDER} unless given) and open "
        "the first in JupyterLab. No file of yours is written over.",
        allow_abbrev=False,
    )
    start.add_argument("--no-open", action="store_true", help="copy the lessons, and stop")
    report = commands.add_parser("report", help="sum up the verdicts in handed-in notebooks")
    report.add_argument("folder", type=Path, metavar="FOLDER", help="its subfolders are read too")
    report.add_argument("--csv", type=Path, metavar="FILE", help="write a row for each notebook")
    for command in start, report:
        command.add_argument("--language", choices=LANGUAGES, default="en", help="zh is 中文")
    return parser


def _pop_folder(words: list[str]) -> str:
    """Take FOLDER from among JupyterLab's options. argparse would take the 9000 of --port 9000."""
    for i, word in enumerate(words):
        if not word.startswith("-") and (i == 0 or not lab.takes_value(words[i - 1])):
            return words.pop(i)
    return DEFAULT_FOLDER


def _start(folder: Path, language: str) -> Path:
    handout = hand_out(folder, language)
    print(
        tr(
            "Your lessons are in {folder} (copied: {copied}, already there: {kept}).",
            folder=(folder / handout.lessons[0]).parent.absolute(),
            copied=len(handout.copied),
            kept=len(handout.lessons) - len(handout.copied),
        )
    )
    for lesson in handout.outdated:
        print(tr("A newer version of {lesson} exists. Yours was kept.", lesson=lesson))
    for lesson in handout.unknown:
        print(tr("{lesson} differs from the course's version. Yours was kept.", lesson=lesson))
    if handout.outdated or handout.unknown:
        print(tr("To get the course's version, rename your file and run this command again."))
    return handout.lessons[0]


def _report(folder: Path, csv: Path | None) -> None:
    # These load the exercises, which `start` need not wait for.
    from nnlib.classroom.report import summary, write_csv
    from nnlib.classroom.submissions import read_folder

    submissions = read_folder(folder)
    print("\n".join(summary(submissions)))
    if csv:
        write_csv(submissions, csv)
        print("\n" + tr("Wrote {file}.", file=csv))
