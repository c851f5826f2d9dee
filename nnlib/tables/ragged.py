"""Rows of a text file that are not as wide as the table."""

import numpy as np

from nnlib.language import later, tr
from nnlib.tables import heading
from nnlib.tables.dialect import Dialect, lines_of
from nnlib.tables.grid import Grid
from nnlib.tables.notes import Note, listed


def check_rows(grid: Grid, width: int, written: dict[int, list[str]], dialect: Dialect) -> None:
    """Drop what is not data, and tell of rows that have too many cells or too few."""
    comments = [n for n, row in written.items() if heading.is_comment(row) and len(row) != width]
    if comments:
        grid.notes.append(Note(later("Skipped as comments: rows {rows}."), rows=listed(comments)))
        grid.drop(np.flatnonzero(np.isin(grid.rows, comments)))
    grid.drop_all_but_data(not_empty=[n for n, row in written.items() if "".join(row).strip()])
    kept = np.intersect1d(grid.rows, list(written), assume_unique=True).astype(int).tolist()
    if long := [n for n in kept if "".join(written[n][width:]).strip()]:
        raise too_many_cells(long[0])
    if short := [n for n in kept if len(written[n]) < width]:
        if dialect.sep == " ":
            raise ValueError(
                tr(
                    "Row {row} has too few cells, and spaces do not show which is missing. Write ? "
                    "in its place.",
                    row=short[0],
                )
            )
        text = later("Rows {rows} end early. Their last cells count as missing.")
        grid.notes.append(Note(text, rows=listed(short)))


def doubtful_rows(
    grid: Grid, width: int, data: bytes, dialect: Dialect, one_line_each: bool
) -> dict[int, list[str]]:
    """pandas pads short rows and blanks ? without a word, so look again at those it may have."""
    odd = np.ones(len(grid.rows), bool)
    odd[grid.blank_rows(start=width)] = False
    odd[grid.blank_rows()] = True
    for last in reversed(range(width)):  # past the padding that a separator at the end makes
        unfinished = grid.columns[last].column.isna().to_numpy()
        if (grid.header and grid.header[last]) or not unfinished.all():
            break
    if not (odd.any() or unfinished.any()):
        return {}
    if not one_line_each:
        wanted = set(grid.rows[odd | unfinished].tolist())
        return {n: row for n, row in enumerate(dialect.split(lines_of(data)), 1) if n in wanted}
    lines, sep = [b"", *data.split(b"\n")], dialect.sep.encode()
    short = [
        n for n in grid.rows[unfinished].tolist() if sep == b" " or lines[n].count(sep) < width - 1
    ]
    numbers = sorted({*short, *grid.rows[odd].tolist()})
    return {n: next(dialect.split([lines[n].decode("utf-8-sig")])) for n in numbers}


def refuse_swallowed_rows(grid: Grid, width: int, dialect: Dialect) -> None:
    """Two stray quotation marks make one cell of the rows between them."""
    for cells in grid.columns:
        for cell in [] if cells.is_numeric or width < 3 else cells.distinct:
            breaks = str(cell).count("\n")
            if breaks > 1 and cell.count(dialect.sep) == breaks * (width - 1):
                raise ValueError(
                    tr(
                        "A quotation mark in row {row} is not closed, and takes in the rows below. "
                        "Close it or delete it.",
                        row=grid.rows[cells.column.eq(cell).argmax()],
                    )
                )


def too_many_cells(row: int) -> ValueError:
    return ValueError(
        tr(
            "Row {row} has more cells than the table has columns. Put quotation marks round a cell "
            'that holds the separator, or name the separator, as in sep=";". With sep=" ", any run '
            "of spaces and tabs is one separator.",
            row=row,
        )
    )
