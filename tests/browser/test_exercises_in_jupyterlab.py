import json

import nbformat
from playwright.sync_api import expect

from nnlib.course.exercises.records import read_records

LESSON = "01_neuron.ipynb"


def test_a_learner_errs_loops_interrupts_mends_and_saves(lab, folder):
    cells = nbformat.read(folder / LESSON, as_version=4).cells
    index = next(i for i, cell in enumerate(cells) if cell.source.endswith("check(sigmoid)"))
    output = lab.cells().nth(index).locator(".jp-OutputArea")

    def answer(body):
        return f"def sigmoid(z):\n    {body}\n\ncheck(sigmoid)"

    lab.open(LESSON)
    lab.run_all()
    lab.run_cell(index, answer("return 1 / (1 + np.exp(z))"))
    expect(output).to_contain_text("sigmoid-sign")

    lab.select_cell(index, answer("open('looping', 'w').close()\n    while True: pass"))
    lab.page.evaluate("void jupyterapp.commands.execute('notebook:run-cell')")
    for _ in range(300):
        if not (folder / "looping").exists():
            lab.page.wait_for_timeout(100)
    lab.command("notebook:interrupt-kernel")
    expect(output).to_contain_text("KeyboardInterrupt", timeout=30_000)

    lab.run_cell(index, answer("return 1 / (1 + np.exp(-z))"))
    expect(output).to_contain_text("passed")
    lab.command("docmanager:save")
    records = read_records(json.loads((folder / LESSON).read_text(encoding="utf-8")))
    (record,) = [record for record in records if record["exercise"] == "sigmoid"]
    assert (record["result"], record["earlier"]) == ("passed", ["sigmoid-sign"])
    lab.close()
