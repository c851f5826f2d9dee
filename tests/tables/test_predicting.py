"""A new file need not look like the training file."""

import numpy as np
import pytest

import nnlib as nn
from nnlib.tables.notes import TableWarning

pytestmark = pytest.mark.filterwarnings("error::nnlib.tables.notes.TableWarning")


def csv(frame, **options):
    return frame.to_csv(index=False, **options).encode()


FORMS = {
    "the same": csv,
    "no label": lambda f: csv(f.drop(columns="kind")),
    "an empty label": lambda f: csv(f.assign(kind="")),
    "another order": lambda f: csv(f[f.columns[::-1]]),
    "other columns too": lambda f: csv(f.assign(note="a b", extra=1.5)),
    "capitals": lambda f: csv(f).upper(),
    "decimal commas": lambda f: csv(f, sep=";", decimal=","),
    "no header": lambda f: csv(f, header=False),
    "no header or label": lambda f: csv(f.drop(columns="kind"), header=False),
    "no label, and trailing commas": lambda f: csv(
        f.drop(columns="kind").assign(z=""), header=False
    ),
    "the features alone": lambda f: csv(f[["size", "price", "doors"]], header=False),
    "a DataFrame": lambda f: f,
    "a list of rows": lambda f: f.to_numpy().tolist(),
    "a list of dicts": lambda f: f.to_dict("records"),
}


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("rows", ["all", "2", "5more", "one 2", "one 5more"])
def test_any_form_of_the_rows_gives_the_same_features(shop, model, form, rows):
    part = shop if rows == "all" else shop[shop["doors"] == rows.split()[-1]]
    part = part[:1] if rows.startswith("one") else part
    expected = model.features(nn.read_table(shop, "kind"))[part.index]
    np.testing.assert_allclose(model.features(FORMS[form](part)), expected)


def test_one_row_can_be_a_dict_a_series_or_a_list(shop, model):
    row = shop.iloc[3]
    predictions = [model.predict(one).tolist() for one in (row, row.to_dict(), row.tolist())]
    assert predictions == [[model.predict(shop)[3]]] * 3


def test_a_model_trained_without_names_matches_by_position(shop):
    model = nn.fit(nn.read_table(csv(shop, header=False), 2), rng=0, steps=5)
    np.testing.assert_array_equal(
        model.features(csv(shop)), model.features(csv(shop, header=False))
    )


def test_an_unseen_category_counts_as_missing_with_a_warning(model):
    with pytest.warns(TableWarning, match="not seen.*sliding"):
        X = model.features(b"size,price,doors\n1,500,sliding\n")
    assert X[0, 2:].tolist() == [0, 0, 0]


def test_an_empty_column_is_filled_in_with_a_warning(model):
    with pytest.warns(TableWarning, match="empty.*size, doors"):
        X = model.features(b"size,price,doors\n,500,\n")
    size = model.encoders[0]
    assert X[0, 0] == (size.fill - size.mean) / size.scale


def test_a_row_of_gaps_is_predicted_and_an_empty_row_is_reported(model):
    assert len(model.predict(b"size,price,doors\n1,500,2\n?,?,?\n1,400,4\n,,\n")) == 3
    with pytest.warns(TableWarning, match="no prediction: 3"):
        assert len(model.predict(b"size,price,doors\n1,500,2\n,,\n1,400,4\n")) == 2


def test_columns_in_the_wrong_order_give_a_warning(model):
    with pytest.warns(TableWarning, match="far from its training values"):
        model.predict(b"480,0.5,2\n520,-1.5,4\n")


def test_gap_codes_are_remembered_from_training(shop):
    model = nn.fit(nn.read_table(shop, "kind", missing=-999), rng=0, steps=5)
    X = model.features(b"size,price,doors\n-999,500,2\n,500,2\n1,500,2\n")
    assert X[0, 0] == X[1, 0]


@pytest.mark.parametrize(
    ("file", "message"),
    [
        (b"size,doors\n1,2\n", "not here: price"),
        (b"a,b,c\n1,500,2\n", "not here: size, price, doors"),
        (b"1,500\n", "2 here.*id, size, price, doors"),
        (b"size,price,doors\n", "no rows"),
        (b"size,price,doors\nbig,500,2\n", "row 2 has 'big'"),
        (b"size;price;doors\n1,250;500;2\n", "decimal="),
    ],
)
def test_rows_that_cannot_be_matched_are_refused(model, file, message):
    with pytest.raises(ValueError, match=message):
        model.predict(file)
