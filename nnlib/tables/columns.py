"""What each column is: numbers, categories, or something to leave out."""

import re
from dataclasses import dataclass, field
from typing import Literal

import numpy as np

from nnlib.arrays import Array
from nnlib.language import later, tr
from nnlib.tables import limits, spelling
from nnlib.tables.cells import Cells, Numbers
from nnlib.tables.grid import Grid

Kind = Literal["number", "category", "label", "left out"]

EMPTY = later("empty")
CONSTANT = later("the same in every row")
IDS = later("ids or row numbers")
TEXT = later("names or free text: too many different values")
DATES = later("dates or times")
UNITS = later("numbers with units; delete the units to use them")
IGNORED = later("listed in ignore")

# Case and spacing give each category a few spellings, so many more than that are not categories.
MOST_SPELLINGS = 10 * limits.CATEGORIES
_ID_NAME = re.compile(
    r"(?i:(.*[ _.-])?(id|idx)|id[ _.-].*|index|uuid)|.*[a-z]I[dD]|.*(编号|序号|学号)"
)
_DATE_NAME = re.compile(r"(?i:(?<![a-z])(date|datum|timestamp)$)|[a-z]Date$|^[Dd]ate|日期")
_WITH_UNIT = re.compile(r"[-<>~]?\d[\d.,]* ?[^\d\s]{1,6}")
_COUNTER_NAME = re.compile(r"(?i:#\d*|no?\.?|nr\.?|row ?(number|names?)?)")


@dataclass(frozen=True, eq=False)
class Column:
    """`values` holds numbers with NaN for gaps, or indices into `categories` with −1 for gaps."""

    name: str
    kind: Kind
    values: Array = field(default_factory=lambda: np.empty(0), repr=False)
    categories: list[str] = field(default_factory=list)
    reason: str = ""

    @property
    def missing(self) -> int:
        return int((np.isnan(self.values) if self.kind == "number" else self.values < 0).sum())


def understand(grid: Grid, i: int, name: str) -> Column:
    cells = grid.columns[i]
    if cells.is_empty():
        return Column(name, "left out", reason=EMPTY)
    if not cells.is_numeric:
        sample = cells.sample()
        if 2 * sum(map(spelling.is_date, sample)) > len(sample):
            return Column(name, "left out", reason=DATES)
        if 2 * sum(map(spelling.is_word, sample)) > len(sample):
            return _words(cells, name)
    numbers = grid.numbers(i)
    gaps = np.isnan(numbers.values)
    if gaps.all() or _are_words_meant(cells, numbers):
        return _words(cells, name)
    present = numbers.values[~gaps] if gaps.any() else numbers.values
    if grid.label is None and _are_ids(present, _id_name(grid, i, name), is_first=i == 0):
        return Column(name, "left out", reason=IDS)
    if _are_date_codes(present, name):
        return Column(name, "left out", reason=DATES)
    values = checked_numbers(grid, i, name, numbers)
    if present.min() == present.max():
        return _words(cells, name)
    return Column(name, "number", values)


def as_categories(cells: Cells, name: str) -> Column:
    if has_more_than(cells, limits.CATEGORIES):
        raise ValueError(
            tr(
                "Column {name!r} has more than the limit of {limit} categories. Group the rare "
                "ones, or leave the column out.",
                name=name,
                limit=limits.CATEGORIES,
            )
        )
    return Column(name, "category", cells.categories.codes, cells.categories.names)


def has_more_than(cells: Cells, categories: int) -> bool:
    """Counts the top of the column first, which spares a full count of ids and measurements."""
    if cells.is_numeric and cells.column.iloc[:500].nunique() > categories + len(cells.missing):
        return True
    if cells.column.dtype == object and cells.column.iloc[:2000].nunique() > MOST_SPELLINGS:
        return True
    return len(cells.distinct) > MOST_SPELLINGS or len(cells.categories.names) > categories


def checked_numbers(grid: Grid, i: int, name: str, numbers: Numbers) -> Array:
    """The column's numbers, if every cell is plainly a number or a gap."""
    stray = later(
        "Column {name!r} holds numbers, but row {row} has {cell!r}. Correct it, or count it as a "
        "gap with missing=[{cell!r}]. If the column is not a quantity, read the table with "
        "categories=[{name!r}] or ignore=[{name!r}]."
    )
    ambiguous = later(
        "In column {name!r}, row {row}, the mark in {cell!r} could set off decimals or thousands. "
        'Name the decimal mark with decimal="." or decimal=",".'
    )
    for mask, message in ((numbers.words, stray), (numbers.ambiguous, ambiguous)):
        if mask.any():
            row = int(mask.argmax())
            cell = grid.columns[i].text(row)[:100]
            raise ValueError(tr(message, name=name, row=grid.rows[row], cell=cell))
    return numbers.values


def _words(cells: Cells, name: str) -> Column:
    if has_more_than(cells, limits.CATEGORIES):
        return _unrepeated(cells, name)
    column = as_categories(cells, name)
    count, filled = len(column.categories), len(cells) - column.missing
    if count == 1 and not column.missing:  # with gaps, one value is a tick box
        return Column(name, "left out", reason=CONSTANT)
    if count == filled > 3 or (count > 10 and 2 * count > filled):
        return _unrepeated(cells, name)
    return column


def _unrepeated(cells: Cells, name: str) -> Column:
    has_units = all(_WITH_UNIT.fullmatch(spelling.tidy(cell)) for cell in cells.sample())
    reason = IDS if _ID_NAME.fullmatch(name) else UNITS if has_units else TEXT
    return Column(name, "left out", reason=reason)


def _are_words_meant(cells: Cells, numbers: Numbers) -> bool:
    """Words among numbers are slips, unless they recur (2, 3, 4, "5more") or abound (tickets)."""
    if cells.is_numeric or not numbers.words.any():
        return False
    words = cells.column[numbers.words].astype(str).value_counts()
    if len(cells.distinct) <= 12 and words.min() >= 3:
        return True
    return len(words) > 3 and numbers.words.mean() > 0.1


def _are_date_codes(values: Array, name: str) -> bool:
    """Dates saved as numbers: a spreadsheet's 45296, or 20240105, or seconds since 1970."""
    return bool(_DATE_NAME.search(name)) and values.min() > 10_000


def _id_name(grid: Grid, i: int, name: str) -> str:
    """pandas and R write their index first, under no name, and pandas reads it as Unnamed: 0."""
    is_index = grid.header and i == 0 and re.fullmatch(r"(Unnamed: 0)?", grid.header[0])
    return "index" if is_index else name


def _are_ids(values: Array, name: str, is_first: bool) -> bool:
    is_named, is_counter = _ID_NAME.fullmatch(name), _COUNTER_NAME.fullmatch(name)
    if not (is_named or is_first) or len(values) < 3 or (values != np.floor(values)).any():
        return False
    steps = np.diff(values)
    if (steps == 1).all() and (is_counter or len(values) >= 50):
        return True
    if not (is_named or is_counter):
        return False
    distinct = np.count_nonzero(np.diff(np.sort(values))) + 1
    if is_named:
        return bool(distinct > min(len(values) / 2, limits.CATEGORIES))
    # With no name to go by: long numbers that hardly repeat, and are not rounded as prices are.
    is_long = len(values) >= 20 and np.median(values) >= 100_000
    return bool(is_long and distinct > 0.9 * len(values) and (values % 10 == 0).mean() < 0.3)
