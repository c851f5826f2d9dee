"""`read_table`, and the table that it understood."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from nnlib.arrays import Array
from nnlib.language import later, tr
from nnlib.tables import columns, display, limits, spelling
from nnlib.tables.columns import Column
from nnlib.tables.grid import ColumnKey, Grid, Options
from nnlib.tables.labels import guess_label, read_classes
from nnlib.tables.notes import Note, listed, warn
from nnlib.tables.page import Block, Displayed
from nnlib.tables.sources import Source, read_grid

ColumnKeys = ColumnKey | Iterable[ColumnKey]


@dataclass(frozen=True, eq=False, repr=False)
class Table(Displayed):
    """Examples and their classes: row i belongs to `classes[y[i]]`."""

    columns: list[Column]
    label: str
    classes: list[str]
    y: Array
    has_header: bool
    missing: frozenset[str] = frozenset()
    notes: list[Note] = field(default_factory=list)

    def __len__(self) -> int:
        return len(self.y)

    @property
    def counts(self) -> dict[str, int]:
        """The number of rows in each class."""
        return dict(zip(self.classes, np.bincount(self.y).tolist(), strict=True))

    @property
    def inputs(self) -> list[Column]:
        """The columns that the network learns from."""
        return [column for column in self.columns if column.kind in ("number", "category")]

    def _blocks(self) -> list[Block]:
        return display.table_blocks(self)


def read_table(
    source: Source,
    label: ColumnKey | None = None,
    *,
    numbers: ColumnKeys = (),
    categories: ColumnKeys = (),
    ignore: ColumnKeys = (),
    missing: Any = (),
    header: bool | None = None,
    sep: str | None = None,
    decimal: str | None = None,
    encoding: str | None = None,
    sheet: str | int | None = None,
) -> Table:
    """Read examples from a text file, a workbook, a .mat file or a DataFrame.

    `source` is a path, an open file, a file's bytes or a DataFrame. `label` is the column to
    predict, by name or by index from 0. Display the result to see what was understood. The other
    arguments overrule that, or settle what a file leaves open:

    numbers, categories, ignore: columns to read as numbers, read as categories, or leave out
    missing: more values that mean a gap, such as [-999]
    header: whether the first row holds names
    sep, decimal, encoding: the separator, the decimal mark and the encoding of a text file
    sheet: a workbook's sheet, by name or index
    """
    grid = read_grid(source, Options(header, sep, decimal, encoding, sheet, gap_keys(missing)))
    while len(grid.columns) > 1 and _ends_in_padding(grid):
        grid.columns, grid.header = grid.columns[:-1], grid.header and grid.header[:-1]
    if len(grid.columns) < 2:
        raise ValueError(
            tr(
                "Only one column was found, and a table needs features and a label. If there are "
                'more, name the separator, as in sep=";".'
            )
        )
    names = grid.names()
    as_numbers, as_categories, ignored = (
        {grid.index(column) for column in _as_list(keys)} for keys in (numbers, categories, ignore)
    )
    target = _find_label(grid, label, ignored | as_numbers)
    classes = read_classes(grid.columns[target], names[target], target in as_categories)
    _drop_unlabelled(grid, np.flatnonzero(classes.codes < 0))
    y = classes.codes[classes.codes >= 0]

    def read_column(i: int, name: str) -> Column:
        if i == target:
            return Column(name, "label", y, classes.names)
        if i in ignored:
            return Column(name, "left out", reason=columns.IGNORED)
        if i in as_categories:
            return columns.as_categories(grid.columns[i], name)
        if i in as_numbers:
            return Column(name, "number", columns.checked_numbers(grid, i, name, grid.numbers(i)))
        return columns.understand(grid, i, name)

    understood = [read_column(i, name) for i, name in enumerate(names)]
    notes = grid.notes + _name_notes(grid, understood, classes.merged)
    if lone := np.array(classes.names, object)[np.bincount(y) == 1].tolist():
        text = later("These classes have one row each, so check their spelling: {names}.")
        notes.append(Note(text, names=listed(lone)))
    has_header = grid.header is not None
    table = Table(understood, names[target], classes.names, y, has_header, gap_keys(missing), notes)
    _require_features(table)
    return table


def gap_keys(missing: Any) -> frozenset[str]:
    return frozenset(map(spelling.key, _as_list(missing)))


def _as_list(items: Any) -> list[Any]:
    if items is None:
        return []
    return list(items) if isinstance(items, Iterable) and not isinstance(items, str) else [items]


def _ends_in_padding(grid: Grid) -> bool:
    """A separator at the end of each row makes a column with neither a name nor cells."""
    return not (grid.header and grid.header[-1]) and grid.columns[-1].is_empty()


def _find_label(grid: Grid, label: ColumnKey | None, excluded: set[int]) -> int:
    if grid.label is not None and label in (None, "y"):
        return grid.label
    if label is not None:
        return grid.index(label)
    guess = guess_label(grid, excluded)
    text = later("The label {name!r} is a guess. To predict another column, name it with label=….")
    grid.notes.append(Note(text, name=grid.names()[guess]))
    return guess


def _drop_unlabelled(grid: Grid, positions: Array) -> None:
    if len(positions):
        text = later("Rows left out because they have no label: {count} (rows {rows}).")
        grid.notes.append(Note(text, count=len(positions), rows=listed(grid.rows[positions])))
        warn(grid.notes[-1])
        grid.drop(positions)


def _name_notes(grid: Grid, understood: list[Column], merged: list[str]) -> list[Note]:
    """Tell of every name that is not as the file has it."""
    notes = []
    if grid.header is None:
        notes.append(Note(later("There is no header, so columns are named by index: #0, #1, ….")))
    else:
        pairs = zip(grid.header, understood, strict=True)
        if renamed := [
            column.name for written, column in pairs if written and written != column.name
        ]:
            notes.append(
                Note(later("Repeated names were numbered: {names}."), names=listed(renamed))
            )
    for cells, column in zip(grid.columns, understood, strict=True):
        if column.kind == "category":
            merged = merged + cells.categories.merged
    if merged:
        notes.append(Note(later("Spellings taken as one: {spellings}."), spellings=listed(merged)))
    return notes


def _require_features(table: Table) -> None:
    if not table.inputs:
        reasons = [f"{each.name} ({tr(each.reason)})" for each in table.columns if each.reason]
        raise ValueError(
            tr(
                "No column is left to learn from: {reasons}. Keep one with numbers=[…] or "
                "categories=[…].",
                reasons=listed(reasons),
            )
        )
    limits.require_features(len(table), sum(len(each.categories) or 1 for each in table.inputs))
