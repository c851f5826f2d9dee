"""Which column holds the classes, and what they are."""

import numpy as np

from nnlib.language import tr
from nnlib.tables import limits, spelling
from nnlib.tables.cells import Categories, Cells
from nnlib.tables.columns import has_more_than
from nnlib.tables.grid import Grid
from nnlib.tables.notes import listed

_LIKELY_NAMES = frozenset({"species", "diagnosis", "outcome", "survived", "variety", "结果"})
_MOST_NUMBERED_CLASSES = 26  # letters are the most that tables commonly number


def guess_label(grid: Grid, excluded: set[int]) -> int:
    """A column with a label's name; or else the last, or the first, if nothing rivals it."""
    names = grid.names()
    usable = [
        i for i, cells in enumerate(grid.columns) if i not in excluded and not cells.is_empty()
    ]

    def could_be(i: int) -> bool:
        return _could_be_classes(grid.columns[i])

    for usual in (spelling.LABEL_NAMES, _LIKELY_NAMES):
        named = [i for i in usable if spelling.fold(names[i]) in usual and could_be(i)]
        if len(named) == 1:
            return named[0]
        if named:
            raise _unclear([names[i] for i in named])
    if usable and could_be(usable[-1]):
        first = next((i for i in usable[:2] if could_be(i)), usable[-1])
        if not _rivals(grid.columns[first], grid.columns[usable[-1]]):
            return usable[-1]
    candidates = [i for i in usable if could_be(i)]
    if len(candidates) == 1 and candidates[0] == usable[0]:
        return candidates[0]
    raise _unclear([names[i] for i in candidates])


def _unclear(candidates: list[str]) -> ValueError:
    if not candidates:
        return ValueError(
            tr(
                "No column looks like classes: each is a measurement, or hardly repeats, or never "
                "changes. Name the column to predict with label=…."
            )
        )
    return ValueError(
        tr(
            "It is not clear which column to predict. These could be classes: {names}. Choose "
            "one, as in label={name!r}.",
            names=listed(candidates, 12),
            name=candidates[0],
        )
    )


def _rivals(first: Cells, last: Cells) -> bool:
    """Whether an early column is as good a label as the last one."""
    classes, others = len(last.categories.names), len(first.categories.names)
    return classes > 2 and (others < classes or (_are_numbers(last) and not _are_numbers(first)))


def _are_numbers(cells: Cells) -> bool:
    return all(map(spelling.readings, cells.sample(20)))


def _could_be_classes(cells: Cells) -> bool:
    if has_more_than(cells, limits.CLASSES) or _is_measurement(cells):
        return False
    found = cells.categories
    filled = (found.codes >= 0).sum()
    is_dates = any(map(spelling.is_date, found.names))
    return (
        2 <= len(found.names) <= max(2, 0.7 * filled) and 2 * filled > len(cells) and not is_dates
    )


def _is_measurement(cells: Cells) -> bool:
    if not _are_numbers(cells):
        return False
    if has_more_than(cells, _MOST_NUMBERED_CLASSES):
        return True
    names = cells.categories.names
    numbers = [number for name in names for number in spelling.readings(name).values()]
    has_fractions = len(names) > 2 and not all(number.is_integer() for number in numbers)
    return has_fractions or (len(names) > 10 and len(cells) < 5 * len(names))


def read_classes(cells: Cells, name: str, is_declared: bool) -> Categories:
    """`is_declared` means that the user has said that the values are categories."""
    if not is_declared and not cells.is_empty() and _is_measurement(cells):
        raise ValueError(
            tr(
                "The label {name!r} looks like a measurement ({values}), and this network chooses "
                "among classes. Name another column with label=…, or group the values into "
                "classes. If each value is a class, add categories=[{name!r}].",
                name=name,
                values=listed(map(spelling.tidy, cells.distinct), 4),
            )
        )
    if has_more_than(cells, limits.CLASSES):
        raise ValueError(
            tr(
                "The label {name!r} has more than the limit of {limit} classes. Name another "
                "column with label=…, or group the rare classes.",
                name=name,
                limit=limits.CLASSES,
            )
        )
    found = cells.categories
    if len(found.names) < 2:
        raise ValueError(
            tr(
                "The label {name!r} needs two classes or more, and has {count}. Name another "
                "column with label=….",
                name=name,
                count=len(found.names),
            )
        )
    if not is_declared and len(found.names) > 10 and np.bincount(found.codes + 1)[1:].max() == 1:
        raise ValueError(
            tr(
                "The label {name!r} is different in every row. Name another column with label=…. "
                "If each value is a class, add categories=[{name!r}].",
                name=name,
            )
        )
    return found
