"""Where the data begin, from the first rows alone: titles, then perhaps a header, then data."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import filterfalse, islice, pairwise
from typing import Any

from nnlib.language import later, tr
from nnlib.tables.grid import Options
from nnlib.tables.notes import Note, listed, shorten
from nnlib.tables.spelling import LABEL_NAMES, fold, is_date, is_gap, is_word, key, readings, tidy

ROWS = 200  # how far down to look
_CELLS = 2000  # how many to search for a word, which keeps a wide table quick
Row = list[Any]
_COMMENT = re.compile(r"(#(?![0-9a-fA-F]{6}$|\d+$)|//|%|```)\s*")
_BRACKETED_OR_RULE = re.compile(r"[(\[（].*[)\]）]|[-=:_]*")


@dataclass(frozen=True)
class Heading:
    names: list[str] | None
    start: int  # the index of the first row of data
    notes: list[Note]


def is_comment(row: Row) -> bool:
    return bool(row and _COMMENT.match(str(row[0]).strip()) and not is_gap(row[0]))


def find_heading(rows: list[Row], how: Options) -> Heading:
    used = [i for i, row in enumerate(rows) if _extent(row)]
    if not used:
        raise ValueError(tr("The file is empty."))
    later_rows = [rows[i] for i in used[len(used) // 2 :][:20]]  # where titles have no vote
    width, filled = _usual(map(_extent, later_rows)), _usual(map(_filled, later_rows))
    above: list[int] = []
    while len(used) > 1 and _is_title([rows[i] for i in used], width, filled, how):
        above.append(used.pop(0))
    top, body = rows[used[0]], [rows[i] for i in used[1:]]
    if is_comment(top) and len(top) > width and not _uncommented(top)[0]:
        top = top[1:]  # "# x y label", in a file that is split at spaces

    names = None
    if how.header or (how.header is None and _is_header(top, body, how)):
        names = [tidy(cell) for cell in top]
        names[0] = re.sub(r"^# ", "", names[0])
    notes = []
    if above:
        title = shorten(" ".join(filter(None, map(tidy, rows[above[0]]))))
        text = later("Skipped above the table: rows {rows} ({text}).")
        notes.append(Note(text, rows=listed(i + 1 for i in above), text=title))
    start = used[0] + (names is not None)
    if names and body and _is_units(body[0], body[1:]):
        start = used[1] + 1
        text = later("Skipped under the header: row {row} ({text}).")
        notes.append(Note(text, row=start, text=listed(filter(None, map(tidy, body[0])))))
    return Heading(names, start, notes)


def _filled(row: Row) -> int:
    return sum(bool(str(cell).strip()) for cell in row)


def _extent(row: Row) -> int:
    extent = len(row)
    while extent and not str(row[extent - 1]).strip():
        extent -= 1
    return extent


def _usual(counts: Iterable[int]) -> int:
    """The commonest count, and the largest on a tie."""
    tally = Counter(counts)
    return max(tally, key=lambda count: (tally[count], count))


def _uncommented(row: Row) -> Row:
    return [_COMMENT.sub("", str(row[0]).strip(), count=1), *row[1:]]


def _all_words(row: Row) -> bool:
    return all(is_word(cell) and not is_date(cell) for cell in row if tidy(cell))


def _without_copies(row: Row, rest: list[Row]) -> list[Row]:
    """Files that were joined repeat their header, but not often."""
    others = [other for other in rest if other != row]
    return others if 4 * len(others) >= 3 * len(rest) else rest


def _recurs(row: Row, rest: list[Row]) -> bool:
    others = _without_copies(row, rest)[: max(10, _CELLS // len(row))]
    pairs = {pair for other in others for pair in zip(row, other, strict=False)}
    return any(fold(above) == fold(under) for above, under in pairs if above)


def _is_units(row: Row, rest: list[Row]) -> bool:
    """A row under the header with no data in it: "cm, kg, -", or Markdown's "---"."""
    if not rest or any(map(readings, row)) or not any(map(is_word, row)) or _recurs(row, rest):
        return False
    columns = zip(row, *rest[:5], strict=False)
    over_numbers = sum(is_word(top) and all(map(readings, under)) for top, *under in columns)
    return over_numbers > 1 or not any(char.isalnum() for char in "".join(map(str, row)))


def _is_title(rows: list[Row], width: int, filled: int, how: Options) -> bool:
    """Whether the first of these rows stands above the table."""
    row, below, *rest = rows
    if _names_known_columns(row, how):
        return False
    has_header_below = (
        _all_words(below)
        and _filled(below) >= filled
        and not all(_BRACKETED_OR_RULE.fullmatch(tidy(cell)) for cell in below)
        and not _recurs(below, rest)
    )
    if is_comment(row):
        could_name_columns = _all_words(row) and width in (_extent(row), _filled(_uncommented(row)))
        return not could_name_columns or (row[0] != "#" and has_header_below) or is_comment(below)
    first = next(cell for cell in row if str(cell).strip())
    if (
        not is_word(first)
        or key(first) in how.known_values
        or _recurs(row[:1], rest[len(rest) // 2 :])
    ):
        return False
    if _extent(row) < width and 2 * _filled(row) <= filled:
        return True
    if not has_header_below or not rest:
        return False
    # A sentence that the separator has cut into pieces, or names for groups of columns.
    is_other_width = _filled(row) != _filled(below) and _extent(row) != width
    return is_other_width or not any(map(_all_words, rest[:5]))


def _names_known_columns(row: Row, how: Options) -> bool:
    names = [name for name in {fold(cell) for cell in row} & how.known_names if is_word(name)]
    return 2 * len(set(names) - how.known_values) > _filled(row)


def _is_header(top: Row, body: list[Row], how: Options) -> bool:
    """A header differs from what stands under it: words over numbers, or words never seen again."""
    if is_comment(top) or _names_known_columns(top, how):
        return True
    words_over_numbers, new_words, repeats = 0, [], 0
    numbers: list[float] = []
    body = _without_copies(top, body)
    for i, cell in enumerate(top):
        if is_gap(cell):
            continue
        under = [row[i] for row in body if i < len(row) and row[i] != ""]
        sample = list(islice(filterfalse(is_gap, under), 5))
        if readings(cell):
            numbers.append(next(iter(readings(cell).values())))
        elif is_date(cell):
            repeats += 1
        elif 2 * sum(bool(readings(other)) or is_date(other) for other in sample) > len(sample):
            repeats += cell in under  # as "5more" does among 2, 3 and 4
            words_over_numbers += is_word(cell) and cell not in under
        elif key(cell) in how.known_values or fold(cell) in (seen := set(map(fold, set(under)))):
            repeats += 1
        elif 2 * len(seen) <= len(under):
            new_words.append(fold(cell))

    # Columns can be named by numbers too: 0, 1, 2 by pandas, or years, or wavelengths.
    rising = len(numbers) > 1 and all(a < b for a, b in pairwise(numbers))
    if words_over_numbers > max(len(numbers), repeats) or (
        words_over_numbers and rising and not repeats
    ):
        return True
    if not numbers:
        if not repeats:
            return bool(body) or not how.known_values
        if repeats >= len(new_words) and not (words_over_numbers or LABEL_NAMES & set(new_words)):
            return False
    elif rising and not repeats and (LABEL_NAMES & set(new_words) or _counts_columns(top, body)):
        return True
    elif repeats or not (words_over_numbers or (rising and new_words and len(numbers) > 3)):
        return False
    raise ValueError(
        tr(
            "The first row ({row}) could be column names or data. Say which with header=True or "
            "header=False.",
            row=listed(map(tidy, top)),
        )
    )


def _counts_columns(top: Row, body: list[Row]) -> bool:
    """0, 1, 2, … over rows that hold something other than whole numbers."""
    counted = [tidy(cell) for cell in top if readings(cell)]
    if len(counted) < 3 or counted != [str(i) for i in range(len(counted))]:
        return False
    under = [
        cell for row in body[:7] for above, cell in zip(top, row, strict=False) if readings(above)
    ]
    return len(counted) > 4 or not all(tidy(cell).lstrip("-").isdigit() for cell in under)
