import json
import sys
from pathlib import Path

import numpy as np
import pytest

import nnlib as nn
from nnlib.course.exercises import check, mine, progress, whose
from nnlib.course.exercises.records import MIME_TYPE, read_records
from scripts.lessons import lessons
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


@pytest.mark.parametrize("order", [1, -1])
def test_history_continues_from_the_latest_of_copied_cells(restart, monkeypatch, tmp_path, order):
    records = [record(source) for source in (UNTOUCHED, MIRRORED, RIGHT["sigmoid"])]
    cells = [{"outputs": [{"data": {MIME_TYPE: each}}]} for each in records[::order]]
    Path("01.ipynb").write_text(json.dumps({"cells": cells}))
    restart()
    monkeypatch.setenv("JPY_SESSION_NAME", str(tmp_path / "01.ipynb"))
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


def test_the_answer_that_lesson_08_prescribes_is_read_back_with_the_learners_steps():
    (lesson,) = lessons("08")
    answer = """
    Theta = my_roll(theta, sizes)
    return my_cost(Theta, X, Y, lam), my_unroll(my_backprop(Theta, X, Y, lam))
"""
    notebook = json.loads(lesson.read_bytes())
    for cell in notebook["cells"]:
        if (source := "".join(cell["source"])).startswith("def cost_function("):
            cell["source"] = source.replace("\n    ...\n", answer)
    Path(lesson.name).write_text(json.dumps(notebook))
    save("05.ipynb", "import numpy as np", edited("unroll") + "\ncheck(unroll)")
    assert f"yours, from {lesson.name}" in str(whose("cost_function", passed_only=True))
    unroll = mine("cost_function").__globals__["my_unroll"]
    assert unroll.__wrapped__.__code__.co_filename == "<05.ipynb, cell 2>"


def test_a_saved_answer_keeps_its_constants_and_other_names_for_things():
    save(
        "04.ipynb",
        "ONE = 5\nimport nnlib as nn\ng = nn.sigmoid\nUNIT = 1.0\nONE = UNIT",
        "def sigmoid_gradient(z): return g(z) * (ONE - g(z))\ncheck(sigmoid_gradient)",
        "ONE = 2",
    )
    assert mine("sigmoid_gradient")(0.0) == 0.25


@pytest.mark.parametrize(
    "value", ["open('ran', 'w')", "open('ran', 'w').name", "mine(open('ran', 'w'))"]
)
def test_any_other_assignment_is_not_run_and_leaves_no_older_value(value):
    answer = "def sigmoid(z): return k\ncheck(sigmoid)"
    save("01.ipynb", f"from nnlib.course import mine\nk = 1\nk = {value}", answer)
    with pytest.raises(NameError, match="'k'"):
        mine("sigmoid")(0.0)
    assert not Path("ran").exists()


def test_a_saved_answer_that_asks_mine_for_itself_gets_nnlibs():
    answer = "def sigmoid(z): return 2 * before(z)\ncheck(sigmoid)"
    save("01.ipynb", "from nnlib.course import mine\nbefore = mine('sigmoid')", answer)
    assert mine("sigmoid")(0.0) == 1


@pytest.mark.parametrize("call", ["check(f, 'sigmoid')", "check(name='sigmoid', function=f)"])
def test_a_saved_answer_under_another_name_is_found(call):
    save("01.ipynb", f"def f(z): return 7\n{call}")
    assert mine("sigmoid")(0.0) == 7


def test_a_function_checked_as_another_exercise_is_not_the_answer_to_its_namesake():
    save("01.ipynb", "def sigmoid(z): return 7\ncheck(sigmoid, 'sigmoid_gradient')")
    assert mine("sigmoid") is nn.sigmoid
