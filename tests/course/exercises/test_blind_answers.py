"""Answers that were written without sight of the checker. docs/checker.md gives the shares."""

import linecache
import re
from pathlib import Path

import numpy as np
import pytest

import nnlib as nn
from nnlib.course.exercises import check

TEXT = Path(__file__).with_name("blind_answers.txt").read_text(encoding="utf-8")
ANSWERS = re.findall(r"^#### (\S+) (\S+)\n(.*?)(?=^#### |\Z)", TEXT, re.MULTILINE | re.DOTALL)


def verdicts(wanted):
    for number, (exercise, expected, source) in enumerate(ANSWERS):
        if wanted(expected):
            cell, names = f"<answer {number}>", {"np": np, "nn": nn, "__name__": "__main__"}
            linecache.cache[cell] = len(source), None, source.splitlines(keepends=True), cell
            exec(compile(source, cell, "exec"), names)
            yield set(expected.split("+")), check(names[exercise], exercise)


def test_every_right_answer_passes():
    assert [verdict.passed for _, verdict in verdicts("right".__eq__)] == [True] * 51


def test_listed_mistakes_are_named_and_no_others():
    made = named = 0
    for expected, verdict in verdicts(lambda label: label not in ("right", "unknown")):
        assert not verdict.passed and set(verdict.mistakes) <= expected
        made, named = made + len(expected), named + len(verdict.mistakes)
    assert made == 196 and named >= 195


@pytest.mark.filterwarnings("ignore::RuntimeWarning")
def test_unlisted_bugs_fail_and_are_located():
    texts = [str(verdict) for _, verdict in verdicts("unknown".__eq__) if not verdict.passed]
    assert len(texts) == 26
    assert all(re.search(r"Where to look|It stopped in|\[[a-z-]+\]", text) for text in texts)
