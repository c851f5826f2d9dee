import inspect
import re
from itertools import islice

import nbformat
import numpy as np
import pandas as pd
import pytest

import nnlib as nn
from scripts.lessons import NOTEBOOKS

CELLS = nbformat.read(NOTEBOOKS / "09_your_own_data.ipynb", as_version=4).cells


@pytest.fixture(scope="module")
def lesson():
    """The lesson's variables, from its own cells that make the table and split it."""
    names = {}
    for mark in "import tempfile", "load_wine(", "read_table(", "= split(", "raw = ":
        source = next(c.source for c in CELLS if c.cell_type == "code" and mark in c.source)
        exec(source.replace('begin(language="en")', ""), names)
    yield names
    names["scratch"].cleanup()


def test_the_id_alone_gives_the_grape_and_is_left_out(lesson):
    assert lesson["wines"]["grape"].is_monotonic_increasing
    assert "id" not in lesson["data"].feature_names
    assert 100 < lesson["wines"]["proline"].mean() / lesson["wines"]["flavanoids"].mean() < 1000


def test_the_example_on_paper():
    v = np.array([300, 500, 700, 900, 1600])
    assert (v.mean(), v.var(), round(v.std())) == (800, 200_000, 447)


def test_the_folded_answer_gives_nnlibs_scaling(lesson):
    (answer,) = re.findall(r"```python\n(.*?)```", "".join(c.source for c in CELLS), re.DOTALL)
    exec(answer, lesson)
    assert lesson["raw"].shape == (133, 4)
    assert np.allclose(lesson["scaled"], lesson["data"].X_train)


def test_only_the_scaled_inputs_bring_the_cost_down_far(lesson):
    data = lesson["data"]

    def last_step(X):
        descent = nn.gradient_descent(lesson["start"], X, nn.one_hot(data.y_train, 3), 1, 1)
        return next(islice(descent, 200, None))

    Theta, J = last_step(lesson["raw"])
    assert abs(J - 2) < 0.2
    assert set(nn.predict(Theta, lesson["raw"])) == {data.classes.index("B")}
    assert last_step(data.X_train)[1] < 0.7


def test_two_hidden_units_are_enough_and_one_is_not(lesson):
    one, two = (nn.fit(lesson["table"], [units], lam=1, rng=0).accuracy for units in (1, 2))
    assert one < 0.9 < two


def test_a_huge_lambda_always_says_the_commonest_class(lesson):
    model = nn.fit(lesson["table"], lam=100, rng=0)
    assert set(model.predict(lesson["wine_file"])) == {"B"}
    assert model.accuracy == model.commonest_accuracy == 0.4
    assert max(np.abs(Theta[:, 1:]).max() for Theta in model.Theta.values()) < 0.01


def test_the_learners_own_table_gets_fits_default_lambda():
    default = inspect.signature(nn.fit).parameters["lam"].default
    (cell,) = (c.source for c in CELLS if c.source.startswith("my_model = "))
    assert f"lam={default}," in cell


def test_a_lambda_of_one_can_flatten_a_small_tables_curved_boundary():
    points = pd.DataFrame(np.random.default_rng(0).uniform(-1, 1, (80, 2)), columns=["u", "v"])
    points["inside"] = points.u**2 + points.v**2 < 0.64
    table = nn.read_table(points, label="inside")
    flat, curved = (nn.fit(table, lam=lam, rng=0) for lam in (1, 0.1))
    assert flat.accuracy == flat.logistic_accuracy < 0.7
    assert curved.accuracy > 0.8
