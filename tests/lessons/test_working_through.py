"""A learner types into every exercise cell, lesson after lesson, in one folder."""

import re

import nbformat

from nnlib.course.exercises import EXERCISES, solution
from scripts.build_lessons import execute
from scripts.lessons import lessons

STARTER = re.compile(r"^def (\w+)\(.*^    \.\.\.$", re.DOTALL | re.MULTILINE)
VERDICT = "application/vnd.nnlib.verdict+json"


def work_through(folder, answer):
    """Each exercise's result, and the text that each lesson shows."""
    results, shown = {}, {}
    for lesson in lessons():
        notebook = nbformat.read(lesson, as_version=4)
        for cell in notebook.cells:
            if cell.cell_type == "code":
                cell.source = STARTER.sub(answer, cell.source)
        execute(notebook, folder)
        nbformat.write(notebook, folder / lesson.name)
        outputs = [o.get("data", {}) for cell in notebook.cells for o in cell.get("outputs", [])]
        results |= {o[VERDICT]["exercise"]: o[VERDICT]["result"] for o in outputs if VERDICT in o}
        shown[lesson.name[:2]] = "\n".join(output.get("text/plain", "") for output in outputs)
    return results, shown


def test_the_solutions_pass_every_check_and_go_on_to_read_the_digits(tmp_path):
    results, shown = work_through(tmp_path, lambda starter: solution(starter[1]))
    assert results == dict.fromkeys(EXERCISES, "passed")
    assert "04_backpropagation" in shown["08"]  # where their backprop came from


def test_run_all_reaches_the_end_when_every_answer_raises(tmp_path):
    results, _ = work_through(tmp_path, lambda starter: starter[0].removesuffix("...") + "1 / 0")
    assert results == dict.fromkeys(EXERCISES, "failed")
