"""Bytes into lines and cells: chardet decodes, and clevercsv finds the dialect."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice

import chardet
import clevercsv

from nnlib.language import tr
from nnlib.tables import heading

SEPARATORS = [",", ";", "\t", "|", " ", "，", "；"]
_COMMON_CHINESE = re.compile(rb"(?:[\t-\x7f]++|[\xa1-\xd7][\xa1-\xfe])*+")  # GB2312, level 1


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


def _encoding_of(data: bytes) -> str | None:
    found = chardet.detect(data, max_bytes=len(data) + 1)
    # chardet rules out Chinese when it has few different characters, as labels of 是 and 否 do.
    is_guess = found["confidence"] < 0.5 and found["language"] not in ("zh", "ja", "ko")
    return "gbk" if is_guess and _COMMON_CHINESE.fullmatch(data) else found["encoding"]


def as_utf8(data: bytes, encoding: str | None) -> bytes:
    encoding = encoding or _encoding_of(data)
    if encoding is None:
        raise ValueError(tr("This file is not a table. Save it as CSV, .xlsx or .mat."))
    try:
        if encoding != "ascii" or not data.isascii():  # ASCII is UTF-8 already
            data = data.decode(encoding).removeprefix("\ufeff").encode()
    except (UnicodeError, LookupError):
        raise ValueError(
            tr(
                'The file cannot be read as {encoding}. Name its encoding, as in encoding="gbk".',
                encoding=encoding,
            )
        ) from None
    if b"\0" in data:
        raise ValueError(tr("This file is not a table. Save it as CSV, .xlsx or .mat."))
    # pandas counts rows wrongly when they end in a lone carriage return.
    return (data if b"\n" in data else data.replace(b"\r", b"\n")).removesuffix(b"\x1a")


def lines_of(data: bytes) -> io.TextIOWrapper:
    return io.TextIOWrapper(io.BytesIO(data), "utf-8")


def find_dialect(data: bytes, sep: str | None) -> Dialect:
    lines = [line[:2000].rstrip("\n") for line in islice(lines_of(data), 60) if line.strip()]
    sample = "\n".join([line for line in lines if not heading.is_comment([line])][-15:] or lines)
    found = clevercsv.Detector().detect(sample, delimiters=[sep] if sep else SEPARATORS)
    if found is None:
        if sep is None:
            raise ValueError(
                tr('It is not clear what separates the columns. Say so, as in sep=";".')
            )
        return Dialect(sep)
    escape = "\\" if found.quotechar and found.escapechar == "\\" else None
    return Dialect(sep or found.delimiter or "\x1f", found.quotechar or '"', escape)
