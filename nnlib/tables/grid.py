"""What every kind of source becomes: named columns of cells, not yet interpreted."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from numbers import Integral

import numpy as np
import pandas as pd

from nnlib.arrays import Array
from nnlib.language import later, tr
from nnlib.tables import spelling
from nnlib.tables.cells import Cells, Numbers
from nnlib.tables.notes import Note, listed, shorten

ColumnKey = str | int
_TOTAL = re.compile(r"(grand )?totals?:?|sum|average|mean|合计|总计|平均")


@dataclass(frozen=True)
class Options:
    """What the user settled, and the names and categories that a fitted model knows."""

    header: bool | None = None
    sep: str | None = None
    decimal: str | None = None
    encoding: str | None = None
    sheet: str | int | None = None
    missing: frozenset[str] = frozenset()
    known_names: frozenset[str] = frozenset()
    known_values: frozenset[str] = frozenset()

    def __post_init__(self) -> None:
        if self.header is not None and not isinstance(self.header, bool):
            raise ValueError(tr("header must be True or False."))
        if self.decimal not in (None, ".", ","):
            raise ValueError(tr('decimal must be "." or ",".'))
        if self.sep is not None and (not isinstance(self.sep, str) or len(self.sep) != 1):
            raise ValueError(tr('sep must be one character, such as ";". " " means any spaces.'))


@dataclass
class Grid:
    columns: list[Cells]
    header: list[str] | None
    rows: Array  # each row's number in the source, counted as a spreadsheet counts
    notes: list[Note] = field(default_factory=list)
    empty_rows: list[int] = field(default_factory=list)  # those that lay between rows of data
    decimal: str | None = None
    doubt_points: bool = False
    label: int | None = None  # a .mat file says which column is y

    @classmethod
    def of(cls, frame: pd.DataFrame, header: list[str] | None, first: int, how: Options) -> "Grid":
        columns = [Cells(column, how.missing) for _, column in frame.items()]
        return cls(columns, header, np.arange(first, first + len(frame)), decimal=how.decimal)

    def names(self) -> list[str]:
        """A distinct name for each column. One that has none is named by its index, as #0."""
        names: dict[str, str] = {}
        for i, written in enumerate(self.header or [""] * len(self.columns)):
            name, copies = written or f"#{i}", 1
            while spelling.fold(name) in names:
                copies += 1
                name = f"{written} ({copies})"
            names[spelling.fold(name)] = name
        return list(names.values())

    def index(self, column: ColumnKey) -> int:
        names = self.names()
        folded = [spelling.fold(name) for name in names]
        if isinstance(column, str) and spelling.fold(column) in folded:
            return folded.index(spelling.fold(column))
        is_index = isinstance(column, Integral) and not isinstance(column, bool)
        if is_index and -len(names) <= int(column) < len(names):
            i = int(column) % len(names)
            if str(column) in folded and folded[i] != str(column):
                raise ValueError(
                    tr(
                        'One column is named {column}, and another has that index. Write "{column}"'
                        ' for the first, or "{other}" for the second.',
                        column=column,
                        other=names[i],
                    )
                )
            return i
        raise ValueError(
            tr(
                "There is no column {column!r}. Give an index from 0 to {last}, or a name: "
                "{names}.",
                column=column,
                last=len(names) - 1,
                names=listed(names, 20),
            )
        )

    def numbers(self, i: int) -> Numbers:
        return self.columns[i].numbers(self.decimal, self.doubt_points)

    def drop(self, positions: Sequence[int] | Array) -> None:
        if len(positions):
            kept = np.delete(np.arange(len(self.rows)), positions)
            self.columns, self.rows = [cells.take(kept) for cells in self.columns], self.rows[kept]

    def blank_rows(self, start: int = 0) -> Array:
        """Positions of the rows that are blank from column `start` on."""
        rows = np.arange(len(self.rows))
        for cells in sorted(self.columns[start:], key=lambda cells: not cells.is_numeric):
            if len(rows):
                rows = rows[cells.blank(rows)]
        return rows

    def drop_all_but_data(self, not_empty: Sequence[int] = ()) -> None:
        """Take out empty rows, and tell of comments, footers and copies of the header."""
        empty = self.blank_rows()
        empty = empty[~np.isin(self.rows[empty], not_empty)]
        skipped = sorted(self._header_copies() | self._remarks(set(empty)))
        if skipped:
            text = later(
                "Skipped as comments, totals or copies of the header: rows {rows} ({text})."
            )
            first = shorten(self.columns[0].text(skipped[0]))
            self.notes.append(Note(text, rows=listed(self.rows[skipped]), text=first))
        numbers = self.rows[empty]
        self.drop([*empty, *skipped])
        if len(self.rows):
            self.empty_rows = numbers[(self.rows[0] < numbers) & (numbers < self.rows[-1])].tolist()

    def _header_copies(self) -> set[int]:
        if not self.header or any(cells.is_numeric for cells in self._named()):
            return set()
        rows = np.arange(len(self.rows))
        for cells, name in zip(self._named(), filter(None, self.header), strict=True):
            rows = rows[cells.column.iloc[rows].isin([name, "\ufeff" + name]).to_numpy()]
        return set(rows) if len(self._named()) > 1 else set()

    def _named(self) -> list[Cells]:
        return [cells for cells, name in zip(self.columns, self.header or [], strict=True) if name]

    def _remarks(self, empty: set[int]) -> set[int]:
        first = self.columns[0]
        if first.is_numeric or len(self.columns) < 2:
            return set()
        alone = set(self.blank_rows(start=1)) - empty
        remarks = {row for row in alone if first.text(row).startswith("# ")}
        for row in range(len(self.rows) - 1, 0, -1):
            if row in empty or row in remarks:
                continue
            text = first.text(row)
            is_footer = (
                row in alone and spelling.is_word(text) and (" " in text or row - 1 in empty)
            )
            if not (is_footer or _TOTAL.fullmatch(text.casefold())):
                break
            if first.column.eq(first.column.iloc[row]).sum() > 1:
                break  # a value that other rows have too
            remarks.add(row)
        return remarks
