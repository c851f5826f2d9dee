import io
import os
from pathlib import Path

import numpy as np
import pytest
from scipy.io import loadmat

import nnlib as nn
from nnlib.tables import limits


@pytest.fixture
def saved(model, tmp_path):
    model.save(tmp_path / "model.npz")
    return tmp_path / "model.npz"


def rewritten(path, **changes):
    with np.load(path) as members:
        np.savez_compressed(file := io.BytesIO(), **{**members, **changes})
    return file.getvalue()


def test_a_loaded_model_predicts_and_displays_the_same(shop, model, saved):
    loaded = nn.load(saved)
    np.testing.assert_array_equal(loaded.features(shop), model.features(shop))
    np.testing.assert_array_equal(loaded.predict(shop), model.predict(shop))
    assert repr(loaded) == repr(model)


def test_a_file_in_format_1_is_still_read():
    model = nn.load(Path(__file__).with_name("model_format_1.npz"))
    rows = [[1, "红"], [9, "红"], [1, "blue"], [None, "blue"]]
    assert model.predict(rows).tolist() == ["small", "large", "cold", "cold"]
    np.testing.assert_allclose(model.features(rows)[0], [-1.247566, 0, 1], atol=1e-6)


def test_a_failed_save_leaves_the_earlier_file_and_nothing_else(model, saved, monkeypatch):
    def full_disk(_):
        raise OSError("No space left")

    saved.write_bytes(earlier := rewritten(saved, costs=np.ones(1)))
    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(OSError, match="No space"):
        model.save(saved)
    assert (saved.read_bytes(), list(saved.parent.iterdir())) == (earlier, [saved])


@pytest.mark.parametrize("method", ["save", "save_octave"])
def test_saving_replaces_its_own_kind_of_file_and_no_other(model, tmp_path, method):
    save, data = getattr(model, method), tmp_path / "data"
    save(tmp_path / "twice")
    save(tmp_path / "twice")
    data.write_text("1,2,a")
    with pytest.raises(FileExistsError, match="left as it is"):
        save(data)
    assert data.read_text() == "1,2,a"


def test_a_changed_byte_is_refused_or_harmless(model, saved):
    data, refused = saved.read_bytes(), 0
    for i in range(0, len(data), 23):
        try:
            loaded = nn.load(data[:i] + bytes([data[i] ^ 0x55]) + data[i + 1 :])
        except ValueError:
            refused += 1
        else:
            np.testing.assert_array_equal(nn.unroll(loaded.Theta), nn.unroll(model.Theta))
            assert (loaded.encoders, repr(loaded)) == (model.encoders, repr(model))
    assert refused > len(data) / 23 / 2


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"nnlib_model_version": 2}, "format 2.*Update"),
        ({"Theta1": np.zeros((10, 3))}, "damaged"),
        ({"Theta2": np.full((1, 11), np.nan)}, "damaged"),
        ({"Theta1": np.array([print], object)}, "damaged"),
        ({"about": np.frombuffer(b"[]", np.uint8)}, "damaged"),
        ({"confusion": np.zeros(3, int)}, "damaged"),
        ({"costs": np.zeros(50_000)}, "limit"),
    ],
)
def test_an_altered_file_is_refused(saved, monkeypatch, changes, message):
    monkeypatch.setattr(limits, "MODEL_BYTES", 100_000)
    with pytest.raises(ValueError, match=message):
        nn.load(rewritten(saved, **changes))


def test_foreign_and_truncated_files_are_told_apart(saved):
    np.savez(other := io.BytesIO(), X=np.eye(2))
    for foreign in (b"", b"x,y\n1,2\n", other.getvalue()):
        with pytest.raises(ValueError, match="not a model file"):
            nn.load(foreign)
    with pytest.raises(ValueError, match="damaged"):
        nn.load(saved.read_bytes()[:500])


def test_the_octave_file_is_enough_to_predict_from(shop, model, tmp_path):
    model.save_octave(tmp_path / "model.mat")
    mat = loadmat(tmp_path / "model.mat")
    X = np.c_[shop[["size", "price"]], shop[["doors"]].to_numpy() == ["2", "4", "5more"]]
    a = (X - mat["mu"]) / mat["sigma"]
    for name in ("Theta1", "Theta2"):
        a = 1 / (1 + np.exp(-np.c_[np.ones(len(a)), a] @ mat[name].T))
    names = [mat["classes"][0, int(h >= 0.5)].item() for h in a[:, 0]]
    assert names == model.predict(shop).tolist()
