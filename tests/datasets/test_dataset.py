import subprocess
import sys

import numpy as np
import pytest

from nnlib.datasets import Dataset, blobs


def numbered(y, groups=None):
    return Dataset(np.arange(len(y))[:, None], np.array(y), ("a", "b"), groups=groups)


def test_split_gives_each_part_its_share_of_every_class():
    parts = numbered([0] * 100 + [1] * 20).split(0.6, 0.3, 0.1)
    assert [np.bincount(part.y).tolist() for part in parts] == [[60, 12], [30, 6], [10, 2]]


def test_split_uses_every_example_once_with_its_own_class():
    whole = numbered([0, 1, 1] * 11)
    parts = whole.split(0.7, 0.3)
    assert sorted(np.concatenate([part.X[:, 0] for part in parts])) == list(range(33))
    assert all((whole.y[part.X[:, 0]] == part.y).all() for part in parts)


def test_split_depends_on_the_seed_alone():
    first, again, other = (blobs().split(0.5, 0.5, rng=seed)[0].X for seed in (1, 1, 2))
    assert np.array_equal(first, again)
    assert not np.array_equal(first, other)


@pytest.mark.parametrize("shares", [(), (1,), (0.5, 0.4), (80, 20), (1.2, -0.2), (0.5, np.nan)])
def test_shares_that_do_not_make_a_whole_are_refused(shares):
    with pytest.raises(ValueError, match="add up to 1"):
        blobs().split(*shares)


def test_a_split_that_would_leave_a_part_empty_is_refused():
    with pytest.raises(ValueError, match="too few examples"):
        numbered([0, 1]).split(0.9, 0.1)


def test_the_data_sets_load_nothing_heavier_than_numpy():
    code = "import sys, nnlib; nnlib.datasets.digits(); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"scipy", "matplotlib", "pandas", "sklearn", "PIL"} & set(loaded)
