"""Which columns are numbers, categories, the label, or left out."""

import numpy as np
import pandas as pd
import pytest

import nnlib as nn
from nnlib.tables import columns, limits

M = 60
RNG = np.random.default_rng(0)
X, CLASS = RNG.normal(size=M).round(2), ["a", "b"] * (M // 2)


def read(target=None, options=None, **cells):
    return nn.read_table(pd.DataFrame(cells).to_csv(index=False).encode(), target, **options or {})


def cycle(*values):
    return [values[i % len(values)] for i in range(M)]


@pytest.mark.parametrize(
    ("name", "cells", "understood"),
    [
        ("PassengerId", RNG.permutation(M), columns.IDS),
        ("编号", range(M), columns.IDS),
        ("code", [f"P{i}" for i in range(M)], columns.TEXT),
        ("ticket", [f"A/{i}" if i % 4 == 0 else 100 + i for i in range(M)], columns.TEXT),
        ("site", cycle(7), columns.CONSTANT),
        ("site", cycle("Oslo", "oslo "), columns.CONSTANT),
        ("notes", cycle("", "?"), columns.EMPTY),
        ("day", cycle("2024-01-05", "2024-02-06"), columns.DATES),
        ("day", cycle("5.1.2024", "06/02/24"), columns.DATES),
        ("day", cycle("Jan 5, 2024", "6 February 2024", "2024年1月5日"), columns.DATES),
        ("visit date", 45296 + RNG.permutation(M), columns.DATES),
        ("weight", [f"{i} kg" for i in range(M)], columns.UNITS),
        ("humid", RNG.permutation(M), "number"),
        ("rooms", cycle(1, 2, 3), "number"),
        ("doors", cycle(2, 3, 4, "5more"), "category"),
        ("member", cycle(True, False), "category"),
        ("ticked", cycle("x", "", ""), "category"),
        ("pain", cycle("None", "mild"), "category"),
    ],
)
def test_a_column_is_understood(name, cells, understood):
    column = read("label", **{name: cells}, x=X, label=CLASS).columns[0]
    assert (column.reason or column.kind) == understood


def test_arguments_overrule_what_was_understood():
    options = {"numbers": "id", "categories": ["rooms"], "ignore": [2], "missing": [-999]}
    table = read(
        "label", options, id=range(M), rooms=cycle(1, 2), x=X, z=cycle(1, 5, -999), label=CLASS
    )
    assert [c.kind for c in table.columns] == ["number", "category", "left out", "number", "label"]
    assert table.columns[3].missing == M // 3


@pytest.mark.parametrize(
    ("cells", "classes"),
    [
        (cycle(10, 2, -1), ["-1", "2", "10"]),
        (cycle("1.0", "0", "1"), ["0", "1"]),
        (cycle("+", "-"), ["+", "-"]),
        (cycle("Na", "K", "None"), ["K", "Na", "None"]),
    ],
)
def test_classes_keep_their_names_and_sort_as_numbers(cells, classes):
    assert read(x=X, label=cells).classes == classes


@pytest.mark.parametrize(
    ("cells", "label"),
    [
        ({"Target": CLASS, "x": X, "year": cycle(2007, 2008, 2009)}, "Target"),
        ({"x": X, "y": X**2, "kind": CLASS}, "kind"),
        ({"kind": CLASS, "x": X, "z": X**2}, "kind"),
        ({"sex": cycle("f", "m", "m"), "x": X, "bought": cycle(0, 1)}, "bought"),
    ],
)
def test_a_safe_guess_at_the_label_is_shown(cells, label):
    assert f"The label {label!r} is a guess" in repr(read(**cells))


@pytest.mark.parametrize(
    "cells",
    [
        {"kind": cycle("a", "b", "c"), "x": X, "year": cycle(2007, 2008, 2009)},
        {"x": X, "z": X**2, "river": cycle(0, 1), "price": X + 9},
        {"class": CLASS, "x": X, "label": CLASS},
        {"x": X, "z": X**2},
    ],
)
def test_an_unsafe_guess_asks_for_the_label(cells):
    with pytest.raises(ValueError, match="label="):
        read(**cells)


def test_a_label_that_looks_measured_is_settled_by_categories():
    cells = {"x": X, "dose": cycle(0.5, 1.5, 2.5)}
    with pytest.raises(ValueError, match=r"measurement.*categories=\['dose'\]"):
        read("dose", **cells)
    assert read("dose", {"categories": ["dose"]}, **cells).classes == ["0.5", "1.5", "2.5"]


@pytest.mark.parametrize(
    ("label", "message"),
    [
        ("kind", "no column 'kind'.*x, site, name"),
        (3, "0 to 2"),
        (1, "two classes"),
        (2, "every row"),
    ],
)
def test_an_unusable_label_is_refused(label, message):
    with pytest.raises(ValueError, match=message):
        read(label, x=X, site=cycle("a"), name=[f"n{i}" for i in range(M)])


def test_a_table_with_nothing_to_learn_from_says_why():
    with pytest.raises(ValueError, match=r"id \(ids"):
        read(id=range(M), label=CLASS)


@pytest.mark.parametrize(
    "limit",
    [
        "FILE_BYTES",
        "ROWS",
        "COLUMNS",
        "CELLS",
        "CLASSES",
        "FEATURES",
        "FEATURE_CELLS",
        "WEIGHTS",
        "ACTIVATIONS",
    ],
)
def test_input_past_a_limit_is_refused(monkeypatch, limit):
    monkeypatch.setattr(limits, limit, 1)
    with pytest.raises(ValueError, match=r"limit (is|of) 1\b"):
        nn.fit(read("label", x=X, z=X**2, label=CLASS))
