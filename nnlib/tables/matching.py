"""Finding the training table's columns in a new file, and reading them as they were read then."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from nnlib.language import tr
from nnlib.tables import spelling
from nnlib.tables.columns import Column, checked_numbers
from nnlib.tables.features import Encoder, OneHot, Scaled
from nnlib.tables.grid import Grid
from nnlib.tables.notes import listed, warn
from nnlib.tables.table import Table

_FAR = 20  # standard deviations from the training mean


@dataclass(frozen=True)
class Layout:
    """All the columns of the training table, in order, and the values that meant a gap there."""

    names: list[str]
    label: str
    has_header: bool
    missing: list[str]

    @classmethod
    def of(cls, table: Table) -> "Layout":
        names = [column.name for column in table.columns]
        return cls(names, table.label, table.has_header, sorted(table.missing))


def match(
    grid: Grid, layout: Layout, encoders: Sequence[Encoder], classes: list[str]
) -> list[Column]:
    """The grid's column for each encoder. A column's type comes from training, never from here."""
    needed = [encoder.name for encoder in encoders]
    if grid.header is not None and layout.has_header:
        names = grid.names()
    else:
        names = _names_by_position(grid, layout, needed, classes)
    places = find(needed, names)
    for note in grid.notes:
        warn(note)
    if grid.empty_rows:
        warn(
            tr("These rows are empty, and get no prediction: {rows}.", rows=listed(grid.empty_rows))
        )
    columns = [
        _numbers(grid, i, encoder) if isinstance(encoder, Scaled) else _words(grid, i, encoder)
        for i, encoder in zip(places, encoders, strict=True)
    ]
    if empty := [column.name for column in columns if column.missing == len(grid.rows)]:
        warn(tr("These columns are empty, and were filled in: {names}.", names=listed(empty)))
    return columns


def find(needed: list[str], names: list[str]) -> list[int]:
    places = {spelling.fold(name): i for i, name in enumerate(names)}
    if absent := [name for name in needed if spelling.fold(name) not in places]:
        raise ValueError(
            tr(
                "The model needs columns that are not here: {absent}. The columns here are "
                "{names}. Name them as they were named for training.",
                absent=listed(absent, 12),
                names=listed(names, 12),
            )
        )
    # Once a name is repeated, only the training table's own order tells the copies apart.
    for name in needed:
        if spelling.fold(f"{name} (2)") in places and f"{name} (2)" not in needed:
            warn(tr("Two columns are named {name!r}. The first was used.", name=name))
    return [places[spelling.fold(name)] for name in needed]


def _names_by_position(
    grid: Grid, layout: Layout, needed: list[str], classes: list[str]
) -> list[str]:
    """The training table's columns: all, or all but the label, or only those learnt from."""
    unlabelled = [name for name in layout.names if name != layout.label]
    width = len(grid.columns)
    while width:
        if width == len(layout.names):
            labels = grid.columns[layout.names.index(layout.label)].sample()
            is_label = not labels or set(map(spelling.key, labels)) & set(
                map(spelling.key, classes)
            )
            if is_label:
                return layout.names
            if not grid.columns[width - 1].is_empty():
                warn(
                    tr(
                        "The column in the label's place holds none of the classes. Check that "
                        "the columns are in this order: {names}.",
                        names=listed(layout.names, 12),
                    )
                )
                return layout.names
        for names in (unlabelled, needed):
            if width == len(names):
                return names
        if not grid.columns[width - 1].is_empty():
            break
        width -= 1
    raise ValueError(
        tr(
            "Without names, columns are matched by position. There are {found} here, and the "
            "model needs {count}, in this order: {names}.",
            found=len(grid.columns),
            count=len(unlabelled),
            names=listed(unlabelled, 12),
        )
    )


def _numbers(grid: Grid, i: int, encoder: Scaled) -> Column:
    values = checked_numbers(grid, i, encoder.name, grid.numbers(i))
    present = values[~np.isnan(values)]
    if 2 * (np.abs(present - encoder.mean) > _FAR * encoder.scale).sum() > len(present):
        warn(
            tr(
                "Column {name!r} is far from its training values, which were around {mean:.3g}. "
                "Check its units, and the order of the columns.",
                name=encoder.name,
                mean=encoder.mean,
            )
        )
    return Column(encoder.name, "number", values)


def _words(grid: Grid, i: int, encoder: OneHot) -> Column:
    found = grid.columns[i].categories
    if unseen := np.array(found.names, object)[encoder.positions(found.names) < 0].tolist():
        warn(
            tr(
                "Column {name!r} has categories that were not seen in training, and count as "
                "missing: {categories}.",
                name=encoder.name,
                categories=listed(unseen),
            )
        )
    return Column(encoder.name, "category", found.codes, found.names)
