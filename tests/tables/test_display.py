import re

import numpy as np
import pandas as pd
import pytest

import nnlib as nn


def test_a_table_shows_how_each_column_was_read(shop):
    lines = [re.split(r"\s\s+", line.strip()) for line in repr(nn.read_table(shop, 2)).splitlines()]
    assert lines[0] == ["200 rows. The label is 'kind', with 2 classes."]
    assert ["id", "left out", "ids or row numbers"] in lines
    assert ["doors", "categories", "2, 4, 5more"] in lines


def test_a_model_shows_its_accuracy_beside_its_rivals(model):
    assert re.search(rf"this network +{model.accuracy:.1%}", repr(model))
    assert re.search(rf"logistic regression +{model.logistic_accuracy:.1%}", repr(model))
    assert re.search(r"good +{} +{}".format(*model.confusion[1]), repr(model))


@pytest.mark.parametrize("show", [lambda table: table, nn.fit])
def test_names_stay_text_in_html(show):
    frame = pd.DataFrame({"<i>{x}": np.arange(8) % 3, "$y$": ["<script>", "$1 or $2"] * 4})
    page = show(nn.read_table(frame))._repr_html_()
    assert "&lt;script&gt;" in page and "<script" not in page and "<i>" not in page
    assert "$" not in page.replace("<span>$</span>", "")


def test_many_columns_and_classes_still_fit_on_a_screen():
    X = np.random.default_rng(0).normal(size=(260, 300))
    table = nn.read_table(np.c_[X, np.arange(260) % 26])
    assert len(repr(table).splitlines()) < 10
    assert len(repr(nn.fit(table, steps=2)).splitlines()) < 20
