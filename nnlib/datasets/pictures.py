"""Pictures of 20 × 20 pixels. Each is a row of 400, from the top left: 0 is paper and 1 is ink."""

from dataclasses import replace
from pathlib import Path

import numpy as np

from nnlib.arrays import Array, Seed
from nnlib.datasets.dataset import Dataset
from nnlib.language import later, tr

SIDE = 20
DATA = Path(__file__).parent / "data"
ROAD_USERS = (later("pedestrian"), later("car"), later("motorcycle"), later("truck"))


def digits() -> Dataset:
    """5,000 handwritten digits from MNIST, 500 of each."""
    return _read("digits.npz", tuple("0123456789"))


def road_users() -> Dataset:
    """580 pictograms, whose classes are model-labelled from their names.

    One designer's icons look alike. `groups` names each picture's icon set, with sets that share
    their drawings under one name, so `split` tests on styles that training has not seen.
    """
    return _read("road_users.npz", ROAD_USERS)


def shift(picture: Array, right: int = 0, down: int = 0) -> Array:
    """`picture` moved by whole pixels. Ink that crosses the edge is lost.

    It can be a row of 400, a square of 20 × 20 or a stack of either, and keeps its shape.
    """
    squares = _squares(picture)
    moved = np.zeros_like(squares)
    moved[:, _kept(down), _kept(right)] = squares[:, _kept(-down), _kept(-right)]
    return moved.reshape(np.shape(picture))


def shifted(
    dataset: Dataset, copies: int = 8, pixels: int = 2, *, mirror: bool = True, rng: Seed = 0
) -> Dataset:
    """`dataset`, then further copies of it, each picture shifted at random by up to `pixels`.

    There are `copies` in all. With `mirror`, every second one faces the other way.
    Split first: a test picture's copy in the training set gives the answer away.
    """
    if copies < 1 or pixels < 0:
        raise ValueError(
            tr(
                "copies must be at least 1 and pixels at least 0. They are {copies} and {pixels}.",
                copies=copies,
                pixels=pixels,
            )
        )
    rng = np.random.default_rng(rng)
    squares = _squares(dataset.X)
    pictures = list(squares)
    for copy in range(1, copies):
        facing = squares[:, :, ::-1] if mirror and copy % 2 else squares
        moves = rng.integers(-pixels, pixels, (len(squares), 2), endpoint=True)
        pictures += [shift(square, *move) for square, move in zip(facing, moves, strict=True)]
    repeated = dataset.take(np.tile(np.arange(len(dataset)), copies))
    return replace(repeated, X=np.reshape(pictures, repeated.X.shape))


def _read(name: str, labels: tuple[str, ...]) -> Dataset:
    with np.load(DATA / name) as file:
        X = file["pictures"].reshape(-1, SIDE * SIDE) / np.float32(255)
        return Dataset(X, file["y"].astype(int), labels, groups=file.get("groups"))


def _squares(pictures: Array) -> Array:
    shape = np.shape(pictures)
    if shape[-1:] != (SIDE * SIDE,) and shape[-2:] != (SIDE, SIDE):
        raise ValueError(
            tr(
                "A picture is a row of 400 or a 20 × 20 square. This has shape {shape}.",
                shape=shape,
            )
        )
    return np.reshape(pictures, (-1, SIDE, SIDE))


def _kept(offset: int) -> slice:
    """The rows or columns that still hold the picture after it has moved by `offset`."""
    return slice(offset, None) if offset >= 0 else slice(offset)
