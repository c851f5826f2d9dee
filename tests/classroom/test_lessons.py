import json
from pathlib import Path

import pytest

from nnlib import cli
from nnlib.classroom import lab, lessons
from nnlib.language import set_language

FIRST = "01_neuron.ipynb"


def write(path, text, outputs=()):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps({"cells": [{"source": [text], "outputs": outputs}]}))


@pytest.fixture(autouse=True)
def source(tmp_path, monkeypatch):
    source = tmp_path / "source"
    for name in FIRST, "02_next.ipynb", f"zh/{FIRST}", "Untitled.ipynb":
        write(source / name, name)
    monkeypatch.setattr(lessons, "SOURCE", source)
    monkeypatch.chdir(tmp_path)
    yield source
    set_language("en")


@pytest.fixture
def start(capsys):
    def start(*arguments):
        cli.main(["start", "--no-open", *arguments])
        return capsys.readouterr().out

    return start


@pytest.fixture
def mine(start):
    start()
    return Path("my-course", FIRST)


def test_both_languages_live_in_one_folder(start, source):
    start("我的 课")
    start("--language", "zh", "我的 课")
    copies = {path.relative_to("我的 课").as_posix() for path in Path("我的 课").rglob("*.ipynb")}
    assert copies == {FIRST, "02_next.ipynb", f"zh/{FIRST}"}
    assert all(Path("我的 课", n).read_bytes() == (source / n).read_bytes() for n in copies)


def test_a_learners_work_is_kept_without_a_word_about_versions(start, mine):
    write(mine, "my answer")
    assert "version" not in start()
    assert "my answer" in mine.read_text()


def test_a_newer_lesson_is_announced_until_the_advice_is_followed(start, mine, source):
    write(mine, "my answer")
    write(source / FIRST, "better")
    for _ in range(2):
        said = start()
        assert f"newer version of {FIRST}" in said
        assert "02_next" not in said
    kept = mine.rename(mine.with_name("old.ipynb"))
    assert "version" not in start()
    assert "better" in mine.read_text()
    assert "my answer" in kept.read_text()


def test_new_outputs_alone_do_not_make_a_newer_lesson(start, mine, source):
    write(mine, "my answer")
    write(source / FIRST, FIRST, outputs=["another picture"])
    assert "version" not in start()


def test_without_its_record_a_changed_file_is_kept_and_not_called_old(start, mine):
    mine.write_text("not even JSON")
    mine.with_name(lessons.VERSIONS).write_text("{")
    said = start()
    assert f"{FIRST} differs" in said
    assert "newer" not in said
    assert mine.read_text() == "not even JSON"


def test_a_file_in_the_folders_place_is_named_and_kept(start):
    Path("notes").write_text("mine")
    with pytest.raises(SystemExit, match="Cannot use notes"):
        start("notes")
    assert Path("notes").read_text() == "mine"


@pytest.mark.parametrize(
    ("words", "folder", "options"),
    [
        ("--port 9000", "my-course", "--port 9000"),
        ("here --port 9000", "here", "--port 9000"),
        ("--port 9000 here", "here", "--port 9000"),
        ("--no-browser here --port=9000", "here", "--no-browser --port=9000"),
    ],
)
def test_the_folder_is_told_from_jupyterlabs_options(monkeypatch, words, folder, options):
    opened = []
    monkeypatch.setattr(lab, "open_lab", lambda *arguments: opened.append(arguments))
    cli.main(["start", *words.split()])
    assert opened == [(Path(folder), Path(FIRST), options.split())]
