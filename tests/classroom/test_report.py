import csv
import json
from pathlib import Path

import pytest

from nnlib import cli
from nnlib.classroom import submissions
from nnlib.course.exercises import MISTAKES, check
from nnlib.course.exercises.records import MIME_TYPE
from nnlib.language import set_language

ONE, OTHER = list(MISTAKES)[:2]


def verdict(result, mistakes=(), earlier=(), minute=0, exercise="backprop"):
    record = {"version": 1, "exercise": exercise, "result": result, "attempts": 1}
    time = {} if result == "not-attempted" else {"time": f"2026-03-02T10:{minute:02}:00+00:00"}
    return {MIME_TYPE: record | time | {"mistakes": mistakes, "earlier": earlier}}


def hand_in(name, *bundles):
    path = Path("class", name)
    path.parent.mkdir(parents=True, exist_ok=True)
    cells = [{"source": "open('ran', 'w')", "outputs": [{"data": data}]} for data in bundles]
    path.write_text(json.dumps({"cells": cells}))
    return path


def rows():
    with Path("out.csv").open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


@pytest.fixture
def report(tmp_path, monkeypatch, capsys):
    def report(*options):
        cli.main(["report", "class", "--csv", "out.csv", *options])
        return capsys.readouterr().out

    monkeypatch.chdir(tmp_path)
    yield report
    set_language("en")


def test_passes_and_mistakes_are_counted_with_those_since_corrected(report):
    hand_in("a.ipynb", verdict("failed", [OTHER]))
    hand_in("group 2/小明.IPYNB", verdict("passed", earlier=[ONE]))
    hand_in("c.ipynb", verdict("failed", [ONE], earlier=[ONE]))
    hand_in("d.ipynb", verdict("not-attempted"))
    hand_in("e.ipynb", verdict("failed"))
    hand_in(".ipynb_checkpoints/c-checkpoint.ipynb", verdict("passed"))
    assert report().splitlines()[2:6] == [
        "backprop: 1 of 5 passed, 3 failed, 1 not attempted",
        f"    2 × {MISTAKES[ONE].title} [{ONE}] (since corrected: 1)",
        f"    1 × {MISTAKES[OTHER].title} [{OTHER}] (since corrected: 0)",
        "    1 × still failing, with a mistake that has no name",
    ]
    assert list(rows()[-1].values()) == ["group 2/小明.IPYNB", "", *"100", "passed", "", ONE]
    assert not Path("ran").exists()


def test_the_checkers_own_verdict_is_read(report):
    hand_in("a.ipynb", check(lambda z: z, "sigmoid")._repr_mimebundle_())
    assert "sigmoid: 0 of 1 passed, 1 failed" in report()


@pytest.mark.parametrize("order", [1, -1])
def test_of_copied_cells_the_latest_attempt_counts_wherever_it_stands(report, order):
    cells = [verdict("failed", [ONE]), verdict("passed", minute=5), verdict("not-attempted")]
    hand_in("a.ipynb", *cells[::order], cells[0])
    said = report()
    assert "1 of 1 passed" in said
    assert f"1 × {MISTAKES[ONE].title} [{ONE}] (since corrected: 1)" in said


@pytest.mark.parametrize(
    "content", [b"", b'{"cells": [', b"\xff\x00\xfe", b"[]", b"[" * 10**5], ids=len
)
def test_a_damaged_notebook_is_listed_and_the_rest_go_on(report, content):
    hand_in("a.ipynb").write_bytes(content)
    hand_in("b.ipynb", verdict("passed"))
    said = report()
    assert "a.ipynb: damaged" in said
    assert "1 of 1 passed" in said
    assert [row["passed"] for row in rows()] == ["", "1"]


def test_a_notebook_past_the_size_limit_is_listed(report, monkeypatch):
    monkeypatch.setattr(submissions, "LARGEST_MB", 0)
    hand_in("a.ipynb", verdict("passed"))
    assert "a.ipynb: larger than 0 MB" in report()


def test_a_notebook_saved_without_outputs_is_listed(report):
    hand_in("cleared.ipynb")
    assert "then save:\n  cleared.ipynb" in report()


@pytest.mark.parametrize("name", ["=1+1", "+1", "-1", "@SUM(1)", " =1", "＝1"])
def test_no_file_name_becomes_a_formula(report, name):
    hand_in(f"{name}.ipynb", verdict("passed"))
    report()
    assert rows()[0]["notebook"] == f"'{name}.ipynb"
    assert Path("out.csv").read_bytes().startswith(b"\xef\xbb\xbf")


def test_handed_in_text_stays_text(report):
    hand_in("a\u202eb.ipynb")
    hand_in("b.ipynb", verdict("failed", ["\x1b[2J{x}\ud800"], exercise="=A1"))
    said = report()
    assert "a\\u202eb.ipynb" in said
    assert "1 × ??2J?x??" in said
    assert rows()[1]["?A1"] == "failed"


def test_the_same_report_can_be_asked_for_again(report):
    hand_in("a.ipynb", verdict("failed"))
    assert report() == report()
    assert rows()[0]["backprop"] == "failed"


@pytest.mark.parametrize(
    "edit",
    [
        lambda table: table.replace(b"\r\n", b',"mark"\r\n'),
        lambda table: table + b'"handed in on paper"\r\n',
        lambda table: table.replace(b'"failed","",""', b'"passed","",""'),
        lambda table: b"notebook,grade\n",
    ],
    ids=["column", "row", "cell", "another file"],
)
def test_a_teachers_changes_are_never_written_over(report, edit):
    hand_in("a.ipynb", verdict("failed"))
    report()
    marked = edit(Path("out.csv").read_bytes())
    Path("out.csv").write_bytes(marked)
    with pytest.raises(SystemExit, match="Choose another name"):
        report()
    assert Path("out.csv").read_bytes() == marked


def test_a_missing_or_empty_folder_is_refused(report):
    with pytest.raises(SystemExit, match="not a folder"):
        report()
    Path("class").mkdir()
    with pytest.raises(SystemExit, match=r"no \.ipynb files"):
        report()
