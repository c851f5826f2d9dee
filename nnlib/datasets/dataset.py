"""Labelled examples, and how to split them."""

from dataclasses import dataclass, field, replace
from typing import Self

import numpy as np

from nnlib.arrays import Array, Seed
from nnlib.language import tr


@dataclass(frozen=True, eq=False, repr=False)
class Dataset:
    """`X` is (m, n) and `y` is (m,), with classes that count from 0.

    Examples with the same entry in `groups` are alike, so a split keeps them together.
    """

    X: Array
    y: Array
    labels: tuple[str, ...]  # the classes in English; `classes` has them in the reader's language
    groups: Array | None = field(default=None, kw_only=True)

    @property
    def classes(self) -> list[str]:
        return [tr(label) for label in self.labels]

    def __len__(self) -> int:
        return len(self.y)

    def __repr__(self) -> str:
        m, n = self.X.shape
        classes = ", ".join(self.classes)
        return tr("Dataset: m = {m}, n = {n}, classes: {classes}", m=m, n=n, classes=classes)

    def take(self, rows: Array | slice) -> Self:
        """The examples at `rows`: a slice, row numbers or a mask."""
        groups = None if self.groups is None else self.groups[rows]
        return replace(self, X=self.X[rows], y=self.y[rows], groups=groups)

    def split(self, *shares: float, rng: Seed = 0) -> tuple[Self, ...]:
        """A shuffled part for each share, with as nearly that share of every class as can be."""
        if len(shares) < 2 or min(shares) <= 0 or not np.isclose(sum(shares), 1):
            raise ValueError(
                tr(
                    "The shares must be two or more positive numbers that add up to 1, "
                    "as in split(0.8, 0.2). They are {shares}.",
                    shares=shares,
                )
            )
        rng = np.random.default_rng(rng)
        groups = np.arange(len(self)) if self.groups is None else self.groups
        part = _deal(groups, self.y, np.array(shares), rng)
        parts = tuple(
            self.take(rng.permutation(np.flatnonzero(part == p))) for p in range(len(shares))
        )
        if not all(parts):
            raise ValueError(
                tr(
                    "There are too few examples to give every one of {shares} a part. "
                    "Use more examples or larger shares.",
                    shares=shares,
                )
            )
        return parts


def _deal(groups: Array, y: Array, shares: Array, rng: np.random.Generator) -> Array:
    """Each example's part. Every group in turn goes to the part that most lacks its classes."""
    names, group = np.unique(groups, return_inverse=True)
    counts = np.zeros((len(names), y.max() + 1))
    np.add.at(counts, (group, y), 1)
    wanted = np.outer(shares, counts.sum(axis=0).clip(min=1))
    dealt = np.zeros_like(wanted)
    part = np.empty(len(names), dtype=int)
    for g in rng.permutation(len(names)):
        # Judged with half the group added, a large group does not swamp a small part.
        fullness = (dealt + counts[g] / 2) / wanted
        part[g] = (fullness @ counts[g]).argmin()
        dealt[part[g]] += counts[g]
    return part[group]
