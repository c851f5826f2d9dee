"""One column's cells, read as numbers or as categories."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from itertools import filterfalse, islice
from typing import Any

import numpy as np
import pandas as pd

from nnlib.arrays import Array
from nnlib.tables import spelling


@dataclass(frozen=True)
class Categories:
    """Each row's index into `names`, or −1 for a gap, and the spellings that were merged."""

    codes: Array
    names: list[str]
    merged: list[str]


@dataclass(frozen=True)
class Numbers:
    """NaN marks a gap or a word. The masks mark the words, and cells such as 1,234 left open."""

    values: Array
    words: Array
    ambiguous: Array


class Cells:
    """Plain numbers stay an array. Anything else is studied once for each distinct value."""

    def __init__(self, column: pd.Series, missing: frozenset[str]) -> None:
        self.column, self.missing = column, missing
        self.is_numeric = column.dtype.kind in "iuf"

    def __len__(self) -> int:
        return len(self.column)

    def take(self, rows: Array) -> "Cells":
        return Cells(self.column.iloc[rows], self.missing)

    def text(self, row: int) -> str:
        cell = self.column.iloc[row]
        return "" if pd.isna(cell) else spelling.tidy(cell)

    @cached_property
    def _factors(self) -> tuple[Array, list[Any]]:
        codes, distinct = pd.factorize(self.column)
        return codes, distinct.tolist()

    @property
    def distinct(self) -> list[Any]:
        """The values as they were written, in order of appearance."""
        return self._factors[1]

    def _spread(self, per_value: Any, gap: Any) -> Array:
        """From one entry for each distinct value to one for each row."""
        return np.append(np.array(per_value, type(gap)), gap)[self._factors[0]]

    def sample(self, size: int = 24) -> list[Any]:
        """Cells from all along the column, without the gaps."""
        cells = self.column.iloc[:: len(self) // size | 1].tolist()
        kept = {cell for cell in set(cells) if not (pd.isna(cell) or self._is_gap(cell))}
        sample = [cell for cell in cells if cell is not pd.NA and cell in kept]
        return sample or list(islice(filterfalse(self._is_gap, self.distinct), size))

    def _is_gap(self, cell: object) -> bool:
        return spelling.is_gap(cell) or (bool(self.missing) and spelling.key(cell) in self.missing)

    def blank(self, rows: Array) -> Array:
        """Which of these rows, given in order, hold nothing but spaces."""
        cells = self.column if len(rows) == len(self) else self.column.iloc[rows]
        blank = cells.isna().to_numpy(copy=True)
        if not self.is_numeric:
            blank[~blank] = [str(cell).isspace() or cell == "" for cell in cells[~blank].tolist()]
        return blank

    def is_empty(self) -> bool:
        return self._is_gap(self.text(0)) and all(map(self._is_gap, self.distinct))

    def numbers(self, decimal: str | None, doubt_points: bool) -> Numbers:
        """`decimal` is the file's mark, if known. Without doubt, 1.234 is a little over one."""
        if self.is_numeric:
            values = self.column.to_numpy(float, na_value=np.nan)
            words = ambiguous = np.zeros(len(values), bool)
        else:
            values, words, ambiguous = self._parse(decimal, doubt_points)
        if self.missing:
            codes = pd.to_numeric(list(self.missing), errors="coerce")
            values = np.where(np.isin(values, codes), np.nan, values)
        # Infinities cannot be scaled, nor can numbers whose squares overflow.
        return Numbers(values, words | (np.abs(values) > 1e150), ambiguous)

    def _parse(self, decimal: str | None, doubt_points: bool) -> tuple[Array, Array, Array]:
        cells = np.fromiter(self.distinct, object)
        values = np.asarray(pd.to_numeric(cells, errors="coerce"), float).copy()
        unusual = np.flatnonzero(np.isnan(values))
        marks = spelling.decimal_marks(cells[unusual])
        if doubt_points or decimal == "," or "," in marks:
            unusual, marks = np.arange(len(cells)), spelling.decimal_marks(cells)
        elif any(
            "." in str(cell) and not spelling.is_ambiguous(cell) for cell in cells[values > 0]
        ):
            marks = {"."}
        mark = decimal if not marks else marks.pop() if len(marks) == 1 else None

        words, ambiguous = np.zeros((2, len(cells)), bool)
        for i in unusual:
            found = spelling.readings(cells[i])
            values[i] = found.get(mark or ".", next(iter(found.values()), np.nan))
            ambiguous[i] = mark is None and len(set(found.values())) > 1
            words[i] = not found and spelling.is_word(cells[i]) and not self._is_gap(cells[i])
        return (
            self._spread(values, np.nan),
            self._spread(words, False),
            self._spread(ambiguous, False),
        )

    @cached_property
    def categories(self) -> Categories:
        """Spellings that differ only in case or spacing are one, named by the commonest."""
        counts = np.bincount(self._factors[0] + 1, minlength=len(self.distinct) + 1)[1:]
        keys = [None if self._is_gap(cell) else spelling.key(cell) for cell in self.distinct]
        groups: dict[str, Counter[str]] = {}
        for cell, key, count in zip(self.distinct, keys, counts, strict=True):
            if key is not None:
                is_plain = not spelling.tidy(cell).strip("0123456789.,+-")
                groups.setdefault(key, Counter())[key if is_plain else spelling.tidy(cell)] += count
        index = {key: i for i, key in enumerate(sorted(groups, key=_numbers_first))}
        return Categories(
            codes=self._spread([-1 if key is None else index[key] for key in keys], -1),
            names=[max(sorted(groups[key]), key=groups[key].__getitem__) for key in index],
            merged=[" = ".join(sorted(groups[key])) for key in index if len(groups[key]) > 1],
        )


def _numbers_first(key: str) -> tuple[float, str]:
    return spelling.readings(key).get(".", np.inf), key
