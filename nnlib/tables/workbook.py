"""Spreadsheets, through python-calamine."""

import io
import re
import zipfile
import zlib

import numpy as np
import pandas as pd
from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, SheetVisibleEnum

from nnlib.language import later, tr
from nnlib.tables import heading, limits, spelling
from nnlib.tables.grid import Grid, Options
from nnlib.tables.notes import Note, listed


def read_workbook(data: bytes, how: Options) -> Grid:
    try:
        if data.startswith(b"PK"):
            _require_modest(zipfile.ZipFile(io.BytesIO(data)))
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        sheet = _choose_sheet(book, how.sheet)
    except (CalamineError, zipfile.BadZipFile, zlib.error) as error:
        raise ValueError(
            tr("This workbook is damaged, locked or not a workbook. Save it again as .xlsx or CSV.")
        ) from error
    limits.require_shape(sheet.height - 1, sheet.width)
    rows: list[heading.Row] = [[""] * sheet.width] * (sheet.start or (0, 0))[0]
    rows += sheet.to_python()
    top = heading.find_heading(rows[: heading.ROWS], how)
    if top.start == len(rows):
        raise ValueError(tr("The table has no rows of data."))
    cells = np.array(rows[top.start :], object)
    cells[cells == ""] = np.nan
    grid = Grid.of(pd.DataFrame(cells, dtype=object).infer_objects(), top.names, top.start + 1, how)
    grid.notes = top.notes
    marks = spelling.decimal_marks(cells[:10].ravel())
    grid.decimal = how.decimal or (min(marks) if len(marks) == 1 else None)
    if how.sheet is None and len(book.sheet_names) > 1:
        text = later("Read the sheet {sheet}. Choose among {sheets} with sheet=….")
        grid.notes.append(Note(text, sheet=sheet.name, sheets=listed(book.sheet_names)))
    grid.drop_all_but_data()
    return grid


def _require_modest(archive: zipfile.ZipFile) -> None:
    """calamine fills the whole rectangle in use, so one stray far cell can exhaust memory."""
    limits.require_unpacked_size(sum(part.file_size for part in archive.infolist()))
    for name in archive.namelist():
        if name.startswith("xl/worksheets/") and name.endswith(".xml"):
            with archive.open(name) as part:
                corner = re.search(rb'dimension ref="\w+:([A-Z]{1,3})(\d+)"', part.read(4096))
            if corner:
                columns = sum((c - 64) * 26**i for i, c in enumerate(reversed(corner[1])))
                message = later(
                    "A sheet spans {found} cells, and the limit is {limit}. Copy the table alone "
                    "into a new workbook."
                )
                limits.require(int(corner[2]) * columns, limits.CELLS, message)


def _choose_sheet(book: CalamineWorkbook, wanted: str | int | None) -> CalamineSheet:
    """The sheet asked for, or else the first visible one that could hold a table."""
    if wanted is None:
        for about in book.sheets_metadata:
            if about.visible == SheetVisibleEnum.Visible:
                sheet = book.get_sheet_by_name(about.name, load_merged_cells=False)
                if sheet.width > 1:
                    return sheet
        wanted = 0
    for i, name in enumerate(book.sheet_names):
        if wanted == i or (
            isinstance(wanted, str) and spelling.fold(wanted) == spelling.fold(name)
        ):
            return book.get_sheet_by_name(name, load_merged_cells=False)
    raise ValueError(
        tr(
            "There is no sheet {sheet!r}. The sheets are {sheets}.",
            sheet=wanted,
            sheets=listed(book.sheet_names, 20),
        )
    )
