"""The rows of data in a text file, parsed by pandas in one pass."""

import io
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import pandas as pd

from nnlib.tables import spelling
from nnlib.tables.dialect import Dialect

PARALLEL_BYTES = 5 * 2**20  # from this size, pandas uses several cores on a file that has a path
_GAPS = ["", "?", "NA", "N/A", "n/a", "na", "NaN", "nan", "NULL", "null", "#N/A"]


def text_types(body: list[list[str]], doubt_points: bool) -> dict[int, str]:
    """The columns that pandas must leave as text, with the quickest type for each."""
    types = {}
    for i, first in enumerate(body[0]):
        cells = (row[i] for row in body if i < len(row))
        if spelling.is_word(first):
            types[i] = "category" if 3 * len(set(cells)) < len(body) else "object"
        elif doubt_points and any(spelling.is_ambiguous(cell) for cell in cells if "." in cell):
            types[i] = "object"
    return types


def parse(
    rows: memoryview, dialect: Dialect, width: int, decimal: str | None, types: dict[int, str]
) -> pd.DataFrame:
    with _as_file(rows) as file, warnings.catch_warnings():
        warnings.simplefilter("ignore", pd.errors.DtypeWarning)  # Cells takes mixed columns
        return pd.read_csv(
            file,
            sep=r"\s+" if dialect.sep == " " else dialect.sep,
            quotechar=dialect.quote,
            escapechar=dialect.escape,
            skipinitialspace=True,
            skip_blank_lines=False,  # so that a row's position gives its number in the file
            header=None,
            names=range(width),
            dtype=types,
            decimal=decimal or ".",
            keep_default_na=False,
            na_values=_GAPS,
        )


@contextmanager
def _as_file(rows: memoryview) -> Iterator[io.BytesIO | Path]:
    if len(rows) < PARALLEL_BYTES:
        yield io.BytesIO(rows)
        return
    with TemporaryDirectory(prefix="nnlib-") as folder:  # which only this user can open
        path = Path(folder, "rows.csv")
        path.write_bytes(rows)
        yield path
