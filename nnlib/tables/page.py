"""A few sentences and small tables, as plain text and as HTML."""

import html
import unicodedata
from dataclasses import dataclass

from nnlib.tables.notes import shorten

_FONT = "font-size:var(--jp-content-font-size1,14px);color:var(--jp-content-font-color1,inherit)"
_CELL = "padding:2px 10px;border-bottom:1px solid var(--jp-border-color2,#8884);max-width:none"
_NOTE = "border-left:3px solid var(--jp-warn-color1,#f57c00);padding-left:8px"


@dataclass(frozen=True)
class Sentence:
    text: str
    style: str = ""

    def plain(self) -> str:
        return _printable(self.text)

    def html(self) -> str:
        return f'<div style="margin:5px 0;{self.style}">{_escape(self.text)}</div>'


def headline(text: str) -> Sentence:
    return Sentence(text, "font-weight:600")


def caution(text: str) -> Sentence:
    return Sentence(text, _NOTE)


@dataclass(frozen=True)
class Rows:
    """The first row is the header. Columns from `numeric_from` on are aligned to the right."""

    rows: list[list[str]]
    numeric_from: int = 1
    bold_diagonal: bool = False

    def plain(self) -> str:
        rows = [[_printable(shorten(cell, 70)) for cell in row] for row in self.rows]
        widths = [max(map(_width, column)) for column in zip(*rows, strict=True)]

        def padded(j: int, cell: str) -> str:
            gap = " " * (widths[j] - _width(cell))
            return gap + cell if j >= self.numeric_from else cell + gap

        return "\n".join(
            "  " + "  ".join(map(padded, range(len(row)), row)).rstrip() for row in rows
        )

    def html(self) -> str:
        def cell(i: int, j: int) -> str:
            tag, side = "td" if i else "th", "right" if j >= self.numeric_from else "left"
            bold = ";font-weight:700" if self.bold_diagonal and i == j else ""
            text = _escape(shorten(self.rows[i][j], 120))
            return f'<{tag} style="{_CELL};text-align:{side}{bold}">{text}</{tag}>'

        rows = "".join(
            '<tr style="background:none">' + "".join(cell(i, j) for j in range(len(row))) + "</tr>"
            for i, row in enumerate(self.rows)
        )
        table = f'<table style="margin:0;border-collapse:collapse;table-layout:auto;{_FONT}">'
        return f'<div style="overflow-x:auto;margin:6px 0 10px">{table}{rows}</table></div>'


Block = Sentence | Rows


class Displayed:
    """Shows its blocks in a notebook and in a terminal."""

    def _blocks(self) -> list[Block]:
        raise NotImplementedError

    def __repr__(self) -> str:
        return "\n".join(block.plain() for block in self._blocks())

    def _repr_html_(self) -> str:
        blocks = "".join(block.html() for block in self._blocks())
        return f'<div class="tex2jax_ignore mathjax_ignore" style="{_FONT}">{blocks}</div>'


def _escape(text: str) -> str:
    """MathJax pairs delimiters only within one element, so each gets an element of its own."""
    return html.escape(text).replace("$", "<span>$</span>").replace("\\", "<span>\\</span>")


def _printable(text: str) -> str:
    return "".join("\ufffd" if unicodedata.category(char) == "Cc" else char for char in text)


def _width(text: str) -> int:
    return sum(1 + (unicodedata.east_asian_width(char) in "WF") for char in text)
