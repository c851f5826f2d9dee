"""Text files: the first rows show the layout, and pandas parses the whole in one pass."""

import csv
import re
from collections import Counter
from itertools import islice

import numpy as np
import pandas as pd

from nnlib.language import later, tr
from nnlib.tables import heading, limits, parsing, spelling
from nnlib.tables.decoding import as_utf8, unreadable_as
from nnlib.tables.dialect import Dialect, find_dialect, lines_of
from nnlib.tables.grid import Grid, Options
from nnlib.tables.notes import Note
from nnlib.tables.ragged import check_rows, doubtful_rows, refuse_swallowed_rows, too_many_cells

_SAMPLE_CELLS = 100  # enough to learn the decimal mark


def read_delimited(data: bytes, how: Options) -> Grid:
    data = as_utf8(data, how.encoding)
    try:
        return _read(data, how)
    except UnicodeDecodeError:
        raise unreadable_as("utf-8") from None
    except (csv.Error, pd.errors.ParserError) as error:
        raise ValueError(
            tr("The file cannot be split into cells. Look for a quotation mark that is not closed.")
        ) from error


def _read(data: bytes, how: Options) -> Grid:
    if not any(map(str.strip, lines_of(data))):
        raise ValueError(tr("The file is empty."))
    line_count = _count_lines(data)
    limits.require_shape(line_count - 1, 1)
    dialect = find_dialect(data, how.sep)
    if not dialect.sep.isascii():  # pandas splits only at a single byte
        data = data.replace(dialect.sep.encode(), b"\x1f")
        dialect = Dialect("\x1f", dialect.quote, dialect.escape)
    rows = dialect.split(lines_of(data))
    head = list(islice(rows, 10))
    limits.require_shape(1, max(map(len, head)))
    head += islice(rows, heading.ROWS - len(head))
    top = heading.find_heading(head, how)
    body = [row for row in head[top.start :] if any(row) and not heading.is_comment(row)]
    body = body or [row for row in head[top.start :] if any(row)]
    if not body:
        raise ValueError(tr("The table has no rows of data."))
    names, width = _fit_names(top.names, body, dialect)
    limits.require_shape(line_count - top.start, width)

    sample = body[: max(3, _SAMPLE_CELLS // width)]
    marks = spelling.decimal_marks(cell for row in sample for cell in row)
    decimal = how.decimal or (min(marks) if len(marks) == 1 else None)
    doubt_points = decimal is None and (dialect.sep == ";" or bool(marks))
    spare = max(width, *map(len, head[top.start :])) + 1  # room for separators at a row's end
    types = parsing.text_types(body, doubt_points)
    try:
        frame = parsing.parse(dialect.rows_from(top.start, data), dialect, spare, decimal, types)
    except pd.errors.ParserError as error:
        if too_long := re.search(r"in line (\d+), saw", str(error)):
            raise too_many_cells(top.start + int(too_long[1])) from None
        raise

    grid = Grid.of(frame, names, top.start + 1, how)
    grid.notes, grid.decimal, grid.doubt_points = top.notes, decimal, doubt_points
    row_count = top.start + len(frame)
    if row_count < line_count:
        refuse_swallowed_rows(grid, width, dialect)
        text = later("Some quoted cells span several lines. If none should, close the stray quote.")
        grid.notes.append(Note(text))
    written = doubtful_rows(grid, width, data, dialect, one_line_each=row_count == line_count)
    grid.columns = grid.columns[:width]
    check_rows(grid, width, written, dialect)
    return grid


def _count_lines(data: bytes) -> int:
    """Several times as quick as bytes.count."""
    pieces = np.array_split(np.frombuffer(data, np.uint8)[:-1], len(data) // 250_000 + 1)
    return 1 + sum(int(np.count_nonzero(piece == ord("\n"))) for piece in pieces)


def _fit_names(
    names: list[str] | None, body: list[list[str]], dialect: Dialect
) -> tuple[list[str] | None, int]:
    """The header, as wide as the table, and that width."""
    lengths = Counter(map(len, body))
    width = max(lengths, key=lambda length: (lengths[length], length))
    if names is None:
        return None, width
    while len(names) > width and not names[-1]:
        names = names[:-1]
    if dialect.sep == " " and len(names) > max(lengths):
        raise ValueError(
            tr(
                "The header has {names} words, and the rows have {cells} cells. Where spaces "
                "separate the columns, write each name as one word, or in quotation marks.",
                names=len(names),
                cells=width,
            )
        )
    if len(names) >= width:
        return names, len(names)
    beyond = [row for row in body if any(map(str.strip, row[len(names) :]))]
    if not beyond:
        return names, len(names)
    if len(names) == width - 1 and len({row[0] for row in body}) == len(body) == lengths[width]:
        return ["", *names], width  # R writes no name over its row names
    raise ValueError(
        tr(
            "The header has {names} names, and the rows have {cells} cells. Give each column a "
            "name. If numbers have decimal commas, separate the columns with semicolons.",
            names=len(names),
            cells=width,
        )
    )
