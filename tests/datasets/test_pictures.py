import numpy as np
import pytest

from nnlib.datasets import digits, road_users, shift, shifted
from nnlib.datasets.pictures import DATA


@pytest.mark.parametrize(
    ("load", "counts"), [(digits, [500] * 10), (road_users, [115, 222, 79, 164])]
)
def test_pictures_are_rows_of_400_from_0_to_1_and_none_is_blank(load, counts):
    data = load()
    assert np.bincount(data.y).tolist() == counts
    assert (data.X.shape, data.X.dtype) == ((sum(counts), 400), np.float32)
    assert (data.X.min(), data.X.max()) == (0, 1)
    assert data.X.sum(axis=1).min() > 5


def test_a_one_stands_upright():
    data = digits()
    ink = data.X[data.y == 1].mean(axis=0).reshape(20, 20) > 0.3
    assert ink.any(axis=1).sum() > ink.any(axis=0).sum()


@pytest.mark.parametrize("seed", range(5))
def test_whole_icon_sets_are_held_out_with_a_fair_share_of_each_class(seed):
    data = road_users()
    train, test = data.split(0.75, 0.25, rng=seed)
    assert test.classes == ["pedestrian", "car", "motorcycle", "truck"]
    assert not set(train.groups) & set(test.groups)
    assert np.bincount(test.y) / np.bincount(data.y) == pytest.approx([0.25] * 4, abs=0.08)


def test_every_icon_set_is_credited():
    credits = (DATA / "ICON_SETS.md").read_text(encoding="utf-8")
    with np.load(DATA / "road_users.npz") as file:
        assert all(f"| `{icon.split(':')[0]}` |" in credits for icon in file["icons"])


def test_shift_moves_ink_and_does_not_wrap_it_round():
    picture = np.zeros((20, 20))
    picture[5, 7] = picture[0, 19] = 1
    assert np.argwhere(shift(picture, right=2, down=-1)).tolist() == [[4, 9]]
    assert np.array_equal(shift(picture.ravel(), 1, 3), shift(picture, 1, 3).ravel())
    assert np.array_equal(shift(picture), picture)
    assert not shift(picture, right=25).any()


def test_shifted_copies_follow_the_originals_and_keep_their_classes():
    data = road_users().take(slice(0, None, 60))
    more = shifted(data, copies=3, pixels=1)
    originals, mirrored, _ = more.X.reshape(3, -1, 20, 20)
    assert np.array_equal(originals.reshape(-1, 400), data.X)
    assert np.array_equal(more.y, np.tile(data.y, 3))
    assert more.X.dtype == np.float32
    moves = [(right, down) for right in (-1, 0, 1) for down in (-1, 0, 1)]
    for original, copy in zip(originals, mirrored, strict=True):
        assert any(np.array_equal(shift(original[:, ::-1], *move), copy) for move in moves)
    assert not np.array_equal(mirrored, originals[:, :, ::-1])


def test_what_is_not_a_picture_is_refused():
    with pytest.raises(ValueError, match=r"shape \(200, 2\)"):
        shift(np.zeros((200, 2)), 1)
