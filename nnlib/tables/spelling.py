"""One cell as people write it: a number, a gap, a date or a word."""

import re
import unicodedata
from collections.abc import Iterable

GAPS = frozenset(
    {"", "?", "na", "n/a", "n.a.", "nan", "null", "<na>", "\\n"}
    | {"#n/a", "#div/0!", "#value!", "#ref!", "#num!", "#name?", "#null!"}
)
# Among words these can be real: "-" is the opposite of "+", "None" a severity, "Na" sodium.
GAPS_AMONG_NUMBERS = GAPS | {"-", "--", "–", "—", ".", "..", "none", "missing", "unknown"}
GAPS_AMONG_NUMBERS |= {"无", "缺失", "未知"}
LABEL_NAMES = frozenset({"label", "labels", "class", "target", "y", "类别", "标签", "分类"})

_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f"))
_DECORATED = re.compile(r"([-+]?)[$€£¥₹]? ?([-+]?[\d.,][\d.,' ’]*?(?:[eE][-+]?\d+)?) ?([%$€£¥₹]?)")
_NUMBER = {
    mark: re.compile(
        rf"[-+]?(?:(?:\d+|[1-9]\d{{0,2}}(?:[{group}' ’]\d{{2,3}})*[{group}' ’]\d{{3}})"
        rf"(?:[{mark}]\d*)?|[{mark}]\d+)(?:[eE][-+]?\d+)?"
    )
    for mark, group in (".,", ",.")
}
_TO_PYTHON = {".": str.maketrans("", "", ",' ’"), ",": str.maketrans(",", ".", ".' ’")}
_FULL_STOP = re.compile(r"(?<=[^\W\d])[.。]$")
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?"
_DATE = re.compile(
    rf"(?:[a-z]+day,? |[a-z]{{3}},? )?"
    rf"(?:\d{{4}}([-/.])\d\d?\1\d\d?|\d\d?([-/.])\d\d?\2(?:\d\d){{1,2}}|\d{{4}}年\d\d?月\d\d?日"
    rf"|\d\d?(?:st|nd|rd|th)?[- ]{_MONTH},?[- ]\d{{2,4}}|{_MONTH} \d\d?(?:st|nd|rd|th)?,? \d{{4}}"
    rf"|\d\d?:\d\d(?::[\d.]+)?(?: ?[ap]m)?)(?:,?[ t]\d\d?:\d\d.*)?"
)


def tidy(cell: object) -> str:
    """The cell as text, without stray spaces. 1.0 is "1", as a spreadsheet shows it."""
    if isinstance(cell, float):
        return str(int(cell)) if cell.is_integer() and abs(cell) < 1e16 else str(cell)
    text = str(cell)
    return " ".join((text if text.isascii() else text.translate(_INVISIBLE)).split())


def fold(cell: object) -> str:
    """What is left when case, spacing and full-width forms are set aside."""
    return unicodedata.normalize("NFKC", tidy(cell)).casefold()


def key(cell: object) -> str:
    """Equal for two cells that name one category, even if one was saved as 1 and one as 1,0."""
    numbers = set(readings(cell).values())
    return tidy(numbers.pop()) if len(numbers) == 1 else _FULL_STOP.sub("", fold(cell))


def is_gap(cell: object) -> bool:
    return fold(cell) in GAPS and tidy(cell) not in ("Na", "Nan")


def is_word(cell: object) -> bool:
    return fold(cell) not in GAPS_AMONG_NUMBERS and not readings(cell)


def is_date(cell: object) -> bool:
    return bool(_DATE.fullmatch(fold(cell)))


def readings(cell: object) -> dict[str, float]:
    """The number that the cell spells, under each decimal mark that makes it one."""
    if isinstance(cell, int | float) and not isinstance(cell, bool):
        return dict.fromkeys(".,", float(cell))
    text = fold(cell).replace("−", "-")
    if text.startswith("(") and text.endswith(")"):
        text = "-" + text[1:-1]  # an accountant's negative
    elif text.endswith("-") and ("." in text or "," in text):
        text = "-" + text[:-1]  # and another's
    parts = _DECORATED.fullmatch(text) if len(text) < 64 else None
    if not parts:
        return {}
    digits, divisor = parts[1] + parts[2], 100 if parts[3] == "%" else 1
    return {
        mark: float(digits.translate(_TO_PYTHON[mark])) / divisor
        for mark in ".,"
        if _NUMBER[mark].fullmatch(digits)
    }


def is_ambiguous(cell: object) -> bool:
    """1,234 and 1.234 are each either a little over one or a little over a thousand."""
    return len(set(readings(cell).values())) > 1


def decimal_marks(cells: Iterable[object]) -> set[str]:
    """The marks that these cells prove: 2,5 proves the comma, and 2,500 proves nothing."""
    marked = (cell for cell in cells if isinstance(cell, str) and ("." in cell or "," in cell))
    return {mark for found in map(readings, set(marked)) if len(found) == 1 for mark in found}
