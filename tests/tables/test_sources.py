"""Workbooks, .mat files and DataFrames."""

import datetime
import io

import numpy as np
import openpyxl
import pandas as pd
import pytest
from scipy.io import savemat
from scipy.sparse import csc_matrix

import nnlib as nn

ROWS = [[1.5, "red", 0], [2, "blue", 1], ["3,25", "red", 1], [None, "Blue", 0], [1.234, "red", 0]]
X = np.random.default_rng(0).normal(size=(6, 2))


def workbook(**sheets):
    book = openpyxl.Workbook()
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(file := io.BytesIO())
    return file.getvalue()


def mat(**variables):
    savemat(file := io.BytesIO(), variables)
    return file.getvalue()


@pytest.mark.parametrize(
    "above", [[], [["x", "c", "y"]], [[], ["My data"], [], ["x", "c", "y"], []]]
)
def test_a_sheet_is_read_below_its_title(above):
    table = nn.read_table(workbook(data=above + ROWS))
    np.testing.assert_array_equal(table.inputs[0].values, [1.5, 2, 3.25, np.nan, 1.234])
    assert table.counts == {"0": 3, "1": 2}


def test_dates_in_a_sheet_are_left_out():
    rows = [[datetime.date(2024, 1, i + 1), *row] for i, row in enumerate(ROWS)]
    table = nn.read_table(workbook(data=rows))
    assert (len(table), table.columns[0].reason) == (5, "dates or times")


def test_the_sheet_that_was_read_is_named_and_can_be_chosen():
    file = workbook(about=[["Read me"]], first=ROWS, second=ROWS * 2)
    assert "Read the sheet first" in repr(nn.read_table(file))
    assert len(nn.read_table(file, sheet="Second")) == 10
    with pytest.raises(ValueError, match="no sheet 'third'"):
        nn.read_table(file, sheet="third")


def test_a_stray_far_cell_is_refused_before_the_sheet_is_loaded():
    book = openpyxl.Workbook()
    book.active["A1"] = book.active["ZZ100000"] = 1
    book.save(file := io.BytesIO())
    with pytest.raises(ValueError, match="spans 70,200,000 cells"):
        nn.read_table(file.getvalue())


@pytest.mark.parametrize(
    ("variables", "classes"),
    [
        ({"X": X, "y": np.uint8([[1], [2], [3]] * 2)}, ["1", "2", "3"]),
        ({"X": X.T, "y": [0, 1, 2] * 2}, ["0", "1", "2"]),
        ({"X": csc_matrix(X), "Y": np.eye(3)[[0, 1, 2] * 2]}, ["0", "1", "2"]),
        ({"X": X, "y": np.array(["ant", "bee", "wasp"] * 2, object)}, ["ant", "bee", "wasp"]),
        ({"X": X, "y": ["ant", "bee", "wasp"] * 2}, ["ant", "bee", "wasp"]),
    ],
)
def test_mat_labels_are_read_in_each_usual_form(variables, classes):
    table = nn.read_table(mat(**variables))
    assert (table.classes, table.y.tolist()) == (classes, [0, 1, 2] * 2)
    np.testing.assert_array_equal(table.inputs[1].values, X[:, 1])


@pytest.mark.parametrize(("pixels", "name"), [(400, "0"), (3, "10")])
def test_ten_stands_for_zero_only_in_the_courses_digits(pixels, name):
    images = np.random.default_rng(0).random((20, pixels))
    table = nn.read_table(mat(X=images, y=[10, *range(1, 10)] * 2))
    assert table.classes[table.y[0]] == name


@pytest.mark.parametrize(
    ("file", "message"),
    [
        (workbook(data=ROWS)[:900], "damaged"),
        (workbook(), "empty"),
        (mat(Theta1=X), "holds: Theta1"),
        (mat(X=X), "label"),
        (mat(X=X, y=[1, 2, 3]), "one label for each row"),
        (mat(X=X, y=X[:, 0]), "measurement"),
        (mat(X=X, y=[0, 1] * 3)[:200], "damaged"),
        (b"# Created by Octave 9.2.0\n# name: X\n# type: matrix\n", "save -v7"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_unusable_file_is_refused_with_its_cause(file, message):
    with pytest.raises(ValueError, match=message):
        nn.read_table(file)


def test_a_dataframe_of_any_types_is_read_and_neither_changed_nor_shared():
    frame = pd.DataFrame(
        {
            "count": pd.array([1, None, 3, 7], "Int64"),
            "x": [0.5, 1.5, 2.5, 0.1],
            "flag": pd.array([True, False, None, True], "boolean"),
            "day": pd.date_range("2024-01-01", periods=4),
            "kind": pd.Categorical(["a", "b", "a", "b"], ["unused", "b", "a"]),
        },
        index=[7, 7, 3, 1],
    )
    before = frame.copy()
    table = nn.read_table(frame)
    pd.testing.assert_frame_equal(frame, before)
    frame.iloc[0, 1] = 99
    assert [c.kind for c in table.columns] == ["number", "number", "category", "left out", "label"]
    assert (table.counts, table.columns[1].values[0]) == ({"a": 2, "b": 2}, 0.5)


def test_a_number_that_is_one_columns_name_and_anothers_index_is_refused():
    frame = pd.DataFrame({1: [0, 1, 0, 1], 2: [1, 1, 0, 0], 3: X[:4, 0]})
    with pytest.raises(ValueError, match="named 1"):
        nn.read_table(frame, 1)
    assert nn.read_table(frame, "1").y.tolist() == [0, 1, 0, 1]
