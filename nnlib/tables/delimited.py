"""Text files: chardet decodes, clevercsv finds the dialect, and pandas parses."""

import csv
import io
import re
import warnings
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice

import chardet
import clevercsv
import numpy as np
import pandas as pd

from nnlib.language import later, tr
from nnlib.tables import heading, limits, spelling
from nnlib.tables.grid import Grid, Options
from nnlib.tables.notes import Note, listed

SEPARATORS = [",", ";", "\t", "|", " ", "，", "；"]
_SAMPLE_CELLS = 300  # enough to learn the decimal mark
_GAPS = ["", "?", "NA", "N/A", "n/a", "na", "NaN", "nan", "NULL", "null", "#N/A"]


@dataclass(frozen=True)
class Dialect:
    sep: str  # " " stands for any run of spaces and tabs
    quote: str = '"'
    escape: str | None = None

    def split(self, lines: Iterable[str]) -> Iterator[list[str]]:
        if self.sep == " ":
            lines = (line.replace("\t", " ").strip() for line in lines)
        return csv.reader(
            lines,
            delimiter=self.sep,
            quotechar=self.quote,
            escapechar=self.escape,
            skipinitialspace=True,
        )


def read_delimited(data: bytes, how: Options) -> Grid:
    data = _as_utf8(data, how.encoding)
    try:
        return _read(data, how)
    except (csv.Error, pd.errors.ParserError) as error:
        if too_long := re.search(r"in line (\d+), saw", str(error)):
            raise _too_many_cells(int(too_long[1])) from None
        raise ValueError(
            tr("The file cannot be split into cells. Look for a quotation mark that is not closed.")
        ) from error


def _as_utf8(data: bytes, encoding: str | None) -> bytes:
    encoding = encoding or chardet.detect(data, max_bytes=len(data) + 1)["encoding"]
    if encoding is None:
        raise ValueError(tr("This file is not a table. Save it as CSV, .xlsx or .mat."))
    try:
        text = data.decode(encoding).removeprefix("\ufeff").rstrip("\x1a\r\n")
    except (UnicodeError, LookupError):
        raise ValueError(
            tr(
                'The file cannot be read as {encoding}. Name its encoding, as in encoding="gbk".',
                encoding=encoding,
            )
        ) from None
    if "\0" in text:
        raise ValueError(tr("This file is not a table. Save it as CSV, .xlsx or .mat."))
    # pandas counts rows wrongly when they end in a lone carriage return.
    return (text if "\n" in text else text.replace("\r", "\n")).encode()


def _lines(data: bytes) -> io.TextIOWrapper:
    return io.TextIOWrapper(io.BytesIO(data), "utf-8")


def _dialect(data: bytes, sep: str | None) -> Dialect:
    lines = [line[:2000].rstrip("\n") for line in islice(_lines(data), 60) if line.strip()]
    sample = "\n".join([line for line in lines if not heading.is_comment([line])][-25:] or lines)
    found = clevercsv.Detector().detect(sample, delimiters=[sep] if sep else SEPARATORS)
    if found is None:
        if sep is None:
            raise ValueError(
                tr('It is not clear what separates the columns. Say so, as in sep=";".')
            )
        return Dialect(sep)
    escape = "\\" if found.quotechar and found.escapechar == "\\" else None
    return Dialect(sep or found.delimiter or "\x1f", found.quotechar or '"', escape)


def _read(data: bytes, how: Options) -> Grid:
    if not data.strip():
        raise ValueError(tr("The file is empty."))
    limits.require_shape(data.count(b"\n"), 1)
    dialect = _dialect(data, how.sep)
    if not dialect.sep.isascii():  # pandas splits only at a single byte
        data = data.replace(dialect.sep.encode(), b"\x1f")
        dialect = Dialect("\x1f", dialect.quote, dialect.escape)
    line_count = data.count(b"\n") + 1
    head = []
    for row in islice(dialect.split(_lines(data)), heading.ROWS):
        limits.require_shape(1, len(row))
        head.append(row)
    top = heading.find_heading(head, how)
    body = [row for row in head[top.start :] if any(row) and not heading.is_comment(row)]
    body = body or [row for row in head[top.start :] if any(row)]
    if not body:
        raise ValueError(tr("The table has no rows of data."))
    names, width = _fit_names(top.names, body)
    limits.require_shape(line_count - top.start, width)

    sample = body[: max(10, _SAMPLE_CELLS // width)]
    marks = spelling.decimal_marks(cell for row in sample for cell in row)
    decimal = how.decimal or (min(marks) if len(marks) == 1 else None)
    doubt_points = decimal is None and (dialect.sep == ";" or bool(marks))
    spare = max(width, *map(len, head[top.start :])) + 1  # room for separators at a row's end
    frame = _parse(data, dialect, top.start, spare, decimal, _text_types(body, doubt_points))

    grid = Grid.of(frame, None, top.start + 1, how)
    grid.notes, grid.decimal, grid.doubt_points = top.notes, decimal, doubt_points
    _check_rows(grid, data, dialect, width, one_line_each=top.start + len(frame) == line_count)
    grid.columns, grid.header = grid.columns[:width], names
    grid.drop_all_but_data()
    return grid


def _fit_names(names: list[str] | None, body: list[list[str]]) -> tuple[list[str] | None, int]:
    """The header, as wide as the table, and that width."""
    lengths = Counter(map(len, body))
    width = max(lengths, key=lambda length: (lengths[length], length))
    if names is None:
        return None, width
    while len(names) > width and not names[-1]:
        names = names[:-1]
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


def _text_types(body: list[list[str]], doubt_points: bool) -> dict[int, str]:
    """The columns that pandas must leave as text, with the quickest type for each."""
    types = {}
    for i, first in enumerate(body[0]):
        cells = [row[i] for row in body if i < len(row)]
        if doubt_points and any(spelling.is_ambiguous(cell) for cell in cells if "." in cell):
            types[i] = "object"
        elif spelling.is_word(first):
            types[i] = "category" if 3 * len(set(cells)) < len(cells) else "object"
    return types


def _parse(
    data: bytes, dialect: Dialect, skip: int, width: int, decimal: str | None, types: dict[int, str]
) -> pd.DataFrame:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", pd.errors.DtypeWarning)  # Cells takes mixed columns
        return pd.read_csv(
            io.BytesIO(data),
            sep=r"\s+" if dialect.sep == " " else dialect.sep,
            quotechar=dialect.quote,
            escapechar=dialect.escape,
            skipinitialspace=True,
            skiprows=skip,
            skip_blank_lines=False,  # so that a row's position gives its number in the file
            header=None,
            names=range(width),
            dtype=types,
            decimal=decimal or ".",
            keep_default_na=False,
            na_values=_GAPS,
        )


def _check_rows(grid: Grid, data: bytes, dialect: Dialect, width: int, one_line_each: bool) -> None:
    """pandas pads short rows without a word, so count the cells of each row that may be one."""
    everything = np.arange(len(grid.rows))
    long = np.delete(everything, grid.blank_rows(start=width))
    short = np.flatnonzero(grid.columns[width - 1].column.isna())
    suspects = np.setdiff1d(np.union1d(long, short), grid.blank_rows(start=1))
    if not one_line_each:
        text = later("Some quoted cells span several lines. If none should, close the stray quote.")
        grid.notes.append(Note(text))
    if not len(suspects):
        return
    numbers = grid.rows[suspects]
    if one_line_each:
        lines = data.split(b"\n")
        rows = list(dialect.split(lines[number - 1].decode() for number in numbers))
    else:
        wanted = set(numbers)
        rows = [row for i, row in enumerate(dialect.split(_lines(data)), 1) if i in wanted]

    comments, ended_early = [], []
    for position, number, row in zip(suspects, numbers, rows, strict=True):
        if heading.is_comment(row) and len(row) != width:
            comments.append(position)
        elif len(row) < width:
            ended_early.append(number)
        elif any(map(str.strip, row[width:])):
            raise _too_many_cells(number)
    if ended_early and dialect.sep == " ":
        raise ValueError(
            tr(
                "Row {row} has too few cells, and spaces do not show which is missing. Write ? in "
                "its place.",
                row=ended_early[0],
            )
        )
    if ended_early:
        text = later("Rows {rows} end early. Their last cells count as missing.")
        grid.notes.append(Note(text, rows=listed(ended_early)))
    if comments:
        text = later("Skipped as comments: rows {rows}.")
        grid.notes.append(Note(text, rows=listed(grid.rows[comments])))
        grid.drop(comments)


def _too_many_cells(row: int) -> ValueError:
    return ValueError(
        tr(
            "Row {row} has more cells than the table has columns. Put quotation marks round a cell "
            'that holds the separator, or name the separator, as in sep=";". With sep=" ", any run '
            "of spaces and tabs is one separator.",
            row=row,
        )
    )
