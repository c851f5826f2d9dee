"""course.py's decisions, with a stand-in for the commands that it runs."""

import os
import sys

import pytest

import course


@pytest.fixture
def commands(tmp_path, monkeypatch):
    """Every command that the launcher runs, in a project whose environment works."""
    for name in "pyproject.toml", "constraints.txt":
        (tmp_path / name).write_text("first")
    (tmp_path / ".venv").mkdir()
    commands = []
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(os, "environ", {})
    monkeypatch.setattr(course, "ROOT", tmp_path)
    monkeypatch.setattr(course, "VENV", tmp_path / ".venv")
    monkeypatch.setattr(course, "UNFINISHED", tmp_path / ".venv" / "installing")
    monkeypatch.setattr(course, "succeeds", lambda *_: True)
    monkeypatch.setattr(course, "run", lambda command, remedy: commands.append(command[2:]))
    monkeypatch.setattr(course, "hand_over", lambda *command: commands.append(list(command[1:])))
    return commands


def programs(commands):
    return [command[0] for command in commands]


def test_the_second_run_installs_nothing_and_passes_options_on(commands):
    course.main([])
    course.main(["--language", "zh"])
    assert programs(commands) == ["pip", "nnlib", "nnlib"]
    assert commands[-1] == ["nnlib", "start", "--language", "zh"]


def test_the_tests_add_their_own_packages_once(commands):
    for arguments in [], ["test"], [], ["test", "-k", "cost"]:
        course.main(arguments)
    assert programs(commands) == ["pip", "nnlib", "pip", "pytest", "nnlib", "pytest"]
    assert ".[test]" in commands[2]
    assert commands[-1][-2:] == ["-k", "cost"]


def test_changed_requirements_are_installed(commands):
    course.main([])
    (course.ROOT / "pyproject.toml").write_text("second")
    course.main([])
    assert programs(commands) == ["pip", "nnlib", "pip", "nnlib"]


def test_an_interrupted_install_is_done_again_in_full(commands, monkeypatch):
    with monkeypatch.context() as patch, pytest.raises(SystemExit):
        patch.setattr(course, "run", lambda *_: sys.exit(1))
        course.main([])
    course.main([])
    assert "--ignore-installed" in commands[0]
    assert not course.UNFINISHED.exists()


def test_an_environment_without_pip_gets_it_and_is_not_cleared(commands, monkeypatch):
    monkeypatch.setattr(course, "succeeds", lambda *arguments: "pip" not in arguments)
    course.main([])
    assert programs(commands) == ["ensurepip", "pip", "nnlib"]


def test_an_environment_whose_python_has_gone_is_made_again(commands, monkeypatch):
    course.main([])
    monkeypatch.setattr(course, "succeeds", lambda *_: False)
    course.main([])
    assert programs(commands)[2:] == ["venv", "pip", "nnlib"]


def test_a_python_without_venv_is_told_what_to_install(commands, monkeypatch):
    monkeypatch.setattr(course, "succeeds", lambda *_: False)
    monkeypatch.setitem(sys.modules, "ensurepip", None)
    with pytest.raises(SystemExit, match=r"apt install python3\.\d+-venv"):
        course.main([])


def test_an_old_python_is_refused_before_anything_is_made(commands, monkeypatch):
    with monkeypatch.context() as patch, pytest.raises(SystemExit, match=r"3\.11 or later"):
        patch.setattr(sys, "version_info", (3, 10, 13))
        course.main([])
    assert commands == []


def test_the_link_to_the_checkout_does_not_spell_out_its_name(commands):
    packages = course.VENV / ("Lib" if course.WINDOWS else "lib/python3.11") / "site-packages"
    packages.mkdir(parents=True)
    link = packages / "_editable_impl_nnlib.pth"
    link.write_text("/home/小明/course", encoding="utf-8")
    course.main([])
    assert (packages / link.read_text(encoding="ascii")).resolve() == course.ROOT.resolve()
