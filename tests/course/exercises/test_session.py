import json
import sys
from pathlib import Path

import numpy as np
import pytest

import nnlib as nn
from nnlib.course.exercises import check, mine, progress, whose
from nnlib.course.exercises.records import MIME_TYPE, read_records
from tests.course.exercises.answers import RIGHT, define, edited

MIRRORED = edited("sigmoid", ("-z", "z"))
UNTOUCHED = "def sigmoid(z): ..."


def record(source):
    return check(define(source))._repr_mimebundle_()[MIME_TYPE]


def save(name, *sources, data=None):
    outputs = [{"output_type": "execute_result", "data": {MIME_TYPE: data}}] if data else []
    cells = [
        {"cell_type": "code", "source": s.splitlines(True), "outputs": outputs} for s in sources
    ]
    Path(name).write_text(json.dumps({"cells": cells}))


def test_a_record_keeps_earlier_mistakes_and_does_not_count_a_rerun():
    for source in (UNTOUCHED, MIRRORED, MIRRORED, edited("sigmoid", ("np.", "math."))):
        record(source)
    last = record(RIGHT["sigmoid"])
    assert (last["result"], last["attempts"]) == ("passed", 3)
    assert last["earlier"] == ["sigmoid-sign", "scalar-only"]
    assert last["time"].endswith("+00:00")


def test_earlier_mistakes_survive_a_restart(restart, monkeypatch, tmp_path):
    record(MIRRORED)
    save("01.ipynb", "", data=record(RIGHT["sigmoid"]))
    restart()
    monkeypatch.setenv("JPY_SESSION_NAME", str(tmp_path / "01.ipynb"))
    assert "Passed 0 of 1" in str(progress("sigmoid"))
    again = record(RIGHT["sigmoid"])
    assert (again["earlier"], again["attempts"]) == (["sigmoid-sign"], 2)


def test_malformed_records_are_left_out():
    good = record(MIRRORED)
    found = [good, None, good | {"mistakes": [1]}, good | {"version": 2}, good | {"result": []}]
    notebook = {"cells": [3, {"outputs": [{"data": {MIME_TYPE: each}} for each in found]}]}
    assert read_records(notebook) == [good]
    assert read_records([]) == []


def test_an_interrupt_gets_through_and_loses_nothing():
    before, streams = define(MIRRORED), (sys.stdout, sys.stderr, sys.getprofile(), np.geterr())
    check(before)
    with pytest.raises(KeyboardInterrupt) as caught:
        check(define("def sigmoid(z):\n    z += 1\n    raise KeyboardInterrupt"))
    assert [entry.name for entry in caught.traceback][1:] == ["check", "sigmoid"]
    assert (sys.stdout, sys.stderr, sys.getprofile(), np.geterr()) == streams
    assert mine("sigmoid") is before
    assert record(RIGHT["sigmoid"])["earlier"] == ["sigmoid-sign"]


def test_progress_says_which_exercises_have_passed():
    record(MIRRORED)
    record(RIGHT["neuron"])
    assert str(progress("sigmoid", "neuron", "cost")) == (
        "Passed 1 of 3: ✗ sigmoid (not right yet) · ✓ neuron · ○ cost (not attempted)"
    )


def test_mine_is_the_last_attempt_right_or_wrong():
    record(UNTOUCHED)
    assert mine("sigmoid") is nn.sigmoid
    wrong = define(MIRRORED)
    check(wrong)
    assert mine("sigmoid") is wrong
    assert mine("sigmoid", passed_only=True) is nn.sigmoid
    assert str(whose("sigmoid", "cost")) == "sigmoid: yours · cost: nnlib's"
    assert "does not pass" in str(whose("sigmoid", passed_only=True))


def test_mine_runs_only_the_imports_and_definitions_of_a_saved_lesson():
    save(
        "01_neuron.ipynb",
        "%matplotlib inline\nimport numpy as np\nimport not_installed\nopen('ran', 'w')",
        "this is not Python",
        "def twice(z): return 2 * np.exp(z)",
        "def sigmoid(z): return twice(z)\n\ncheck(sigmoid)",
        "def sigmoid(z): return 'a later example'",
    )
    Path("broken.ipynb").write_text("{")
    assert mine("sigmoid")(0.0) == 2
    assert not Path("ran").exists()
    assert str(whose("sigmoid")) == "sigmoid: yours, from 01_neuron.ipynb"
    assert mine("sigmoid", passed_only=True) is nn.sigmoid


def test_an_untouched_saved_lesson_leaves_nnlibs_function():
    save("01_neuron.ipynb", UNTOUCHED + "\ncheck(sigmoid)")
    assert mine("sigmoid") is nn.sigmoid


def test_a_saved_answer_works_where_the_lesson_assigned_an_earlier_step():
    answer = edited("sigmoid_gradient", ("nn.", "")) + "\ncheck(sigmoid_gradient)"
    save("04.ipynb", "sigmoid = mine('sigmoid')", answer)
    function = mine("sigmoid_gradient", passed_only=True)
    assert function is not nn.sigmoid_gradient
    assert function(0.0) == 0.25
