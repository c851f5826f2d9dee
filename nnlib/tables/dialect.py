"""Text into lines and cells. clevercsv finds the dialect."""

import csv
import io
from codecs import BOM_UTF8
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice

import clevercsv

from nnlib.language import tr
from nnlib.tables import heading

SEPARATORS = [",", ";", "\t", "|", " ", "，", "；"]
_SAMPLE_CHARACTERS = 2500  # clevercsv is slow, and a wide table shows its dialect in a few lines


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

    def rows_from(self, start: int, data: bytes) -> memoryview:
        """The bytes after the first `start` rows, of which each may span several lines."""
        offset = len(BOM_UTF8) * data.startswith(BOM_UTF8)

        def counted(line: str) -> str:
            nonlocal offset
            offset += len(line.encode())
            return line

        list(islice(self.split(map(counted, lines_of(data, newline=""))), start))
        return memoryview(data)[offset:]


def lines_of(data: bytes, newline: str | None = None) -> io.TextIOWrapper:
    return io.TextIOWrapper(io.BytesIO(data), "utf-8-sig", newline=newline)


def find_dialect(data: bytes, sep: str | None) -> Dialect:
    lines = [line[:2000].rstrip("\n") for line in islice(lines_of(data), 60) if line.strip()]
    lines = [line for line in lines if not heading.is_comment([line])][-15:] or lines
    while len(lines) > 3 and sum(map(len, lines)) > _SAMPLE_CHARACTERS:
        del lines[0]
    found = clevercsv.Detector().detect("\n".join(lines), delimiters=[sep] if sep else SEPARATORS)
    if found is None:
        if sep is None:
            raise ValueError(
                tr('It is not clear what separates the columns. Say so, as in sep=";".')
            )
        return Dialect(sep)
    escape = "\\" if found.quotechar and found.escapechar == "\\" else None
    return Dialect(sep or found.delimiter or "\x1f", found.quotechar or '"', escape)
