import subprocess
import sys

import numpy as np
import pandas as pd
import pytest
from sklearn.metrics import confusion_matrix
from sklearn.preprocessing import StandardScaler

import nnlib as nn
from nnlib.tables import split


def counted(*counts):
    y = np.repeat(np.arange(len(counts)), counts)
    return nn.read_table(pd.DataFrame({"x": y + np.linspace(0, 0.5, len(y)), "label": y}))


def test_the_network_beats_its_rivals_where_no_line_will_do(model):
    assert model.accuracy > 0.2 + max(model.logistic_accuracy, model.commonest_accuracy)


def test_split_gives_the_rows_and_features_that_fit_judged_by(shop, model):
    data = split(nn.read_table(shop, "kind"), rng=0)
    held_out = shop.iloc[data.held_out_rows]
    np.testing.assert_array_equal(model.features(held_out), data.X_held_out)
    expected = confusion_matrix(held_out["kind"], model.predict(held_out))
    np.testing.assert_array_equal(model.confusion, expected)
    assert data.feature_names == ["size", "price", "doors = 2", "doors = 4", "doors = 5more"]


def test_filling_and_scaling_come_from_the_training_rows_alone(shop):
    shop = shop.assign(size=shop["size"].mask(shop.index % 7 == 0))
    data = split(nn.read_table(shop, "kind"), rng=1)
    train, held_out = shop[["size"]].iloc[data.train_rows], shop[["size"]].iloc[data.held_out_rows]
    scaler = StandardScaler().fit(train.fillna(train.median()))
    expected = scaler.transform(held_out.fillna(train.median()))
    np.testing.assert_allclose(data.X_held_out[:, :1], expected)


def test_a_category_seen_only_in_held_out_rows_makes_no_feature(shop):
    shop = shop.copy()
    shop.loc[split(nn.read_table(shop, "kind"), rng=0).held_out_rows, "doors"] = "none"
    assert "doors = none" not in split(nn.read_table(shop, "kind"), rng=0).feature_names


def test_a_quarter_of_each_class_is_held_out_and_tiny_classes_are_trained_on():
    table = counted(40, 20, 4, 2, 1)
    data = split(table, rng=0)
    assert np.bincount(data.y_held_out, minlength=5).tolist() == [10, 5, 1, 0, 0]
    assert sorted([*data.train_rows, *data.held_out_rows]) == list(range(67))
    assert "not judged: 3, 4" in repr(nn.fit(table, rng=0))


@pytest.mark.parametrize("counts", [(2, 2), (4, 2), (8, 8)])
def test_a_small_table_is_fitted_but_not_judged(counts):
    assert "too few rows to judge" in repr(nn.fit(counted(*counts), rng=0))


def test_a_seed_gives_the_same_model_and_another_seed_another():
    first, again, other = (nn.fit(counted(8, 8), rng=seed).Theta[1] for seed in (1, 1, 2))
    assert np.array_equal(first, again) and not np.array_equal(first, other)


@pytest.mark.parametrize(
    ("hidden", "sizes"), [([], [1, 3]), (4, [1, 4, 3]), ([3, 2], [1, 3, 2, 3])]
)
def test_hidden_sets_the_layers(hidden, sizes):
    assert nn.fit(counted(4, 4, 4), hidden).sizes == sizes


@pytest.mark.parametrize(
    ("options", "name"),
    [({"hidden": [0]}, "hidden"), ({"hidden": None}, "hidden"), ({"lam": -1}, "λ")],
)
def test_a_bad_setting_is_named(options, name):
    with pytest.raises(ValueError, match=name):
        nn.fit(counted(4, 4), **options)


def test_reading_does_not_import_scikit_learn():
    code = "import nnlib, sys; nnlib.read_table(b'5,a\\n2,b'); print('sklearn' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "False"
