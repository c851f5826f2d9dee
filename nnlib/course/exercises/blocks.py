"""Pieces of a message, each as plain text and as HTML. All text is escaped here."""

from collections.abc import Sequence
from dataclasses import dataclass
from html import escape
from itertools import zip_longest
from textwrap import indent
from typing import Any

import numpy as np

from nnlib.arrays import Array
from nnlib.symbols import significant

GOOD = "var(--jp-success-color1, #388e3c)"
BAD = "var(--jp-warn-color1, #f57c00)"
CALM = "var(--jp-border-color1, #bdbdbd)"
MARK = "✗"
MOST_ROWS, MOST_COLUMNS = 9, 10

_MONO = "font-family: var(--jp-code-font-family, monospace)"
_CELL = f"padding: 1px 8px; text-align: right; white-space: nowrap; font-size: 13px; {_MONO}"
_WRONG = f"font-weight: bold; outline: 2px solid {BAD}; outline-offset: -2px"


@dataclass(frozen=True)
class Block:
    """Displays itself in a notebook."""

    text: str
    html: str

    def __repr__(self) -> str:
        return self.text

    def _repr_html_(self) -> str:
        return self.html


def paragraph(text: str, tag: str = "span") -> Block:
    return Block(text, f'<p style="margin: 4px 0"><{tag}>{escape(text)}</{tag}></p>')


def heading(text: str, aside: str = "") -> Block:
    code = f' <code style="font-size: 85%">{escape(aside)}</code>' if aside else ""
    html = f'<p style="margin: 10px 0 2px"><b>{escape(text)}</b>{code}</p>'
    return Block(f"\n{text} [{aside}]" if aside else f"\n{text}", html)


def bullets(items: Sequence[str]) -> Block:
    html = "".join(f"<li>{escape(item)}</li>" for item in items)
    return Block("\n".join(f"- {i}" for i in items), f'<ul style="margin: 2px 0">{html}</ul>')


def code(text: str) -> Block:
    style = (
        "margin: 4px 0; padding: 6px 10px; white-space: pre-wrap; overflow-wrap: anywhere; "
        f"background: var(--jp-layout-color2, #eee); {_MONO}"
    )
    return Block(indent(text, "    "), f'<pre style="{style}">{escape(text)}</pre>')


def stack(blocks: Sequence[Block]) -> Block:
    text = "\n".join(block.text for block in blocks if block.text)
    return Block(text, "".join(block.html for block in blocks))


def folded(summary: str, blocks: Sequence[Block]) -> Block:
    inside = stack(blocks)
    label = f'<summary style="cursor: pointer; display: list-item">{escape(summary)}</summary>'
    html = f'<details style="margin: 6px 0">{label}{inside.html}</details>'
    return Block(f"\n{summary}\n{inside.text}", html)


def panel(colour: str, blocks: Sequence[Block]) -> Block:
    inside = stack(blocks)
    style = (
        f"border-left: 4px solid {colour}; padding: 2px 12px; max-width: 56em; "
        "color: var(--jp-content-font-color1, inherit)"
    )
    # The classes keep MathJax away from a $ in the learner's text.
    classes = "tex2jax_ignore mathjax_ignore"
    return Block(inside.text, f'<div class="{classes}" style="{style}">{inside.html}</div>')


def matrix(caption: str, values: Array, wrong: Array | None = None, digits: int = 4) -> Block:
    """Numbers in a grid, cut to a size that can be read. Cells that are `wrong` carry a mark."""
    marks = np.zeros(values.shape, bool) if wrong is None else wrong
    rows = [
        [_cell(value, mark, digits) for value, mark in zip(*pair, strict=True)]
        for pair in zip(_window(values), _window(marks), strict=True)
    ]
    if _window(values).size < values.size:
        rows.append(["…"])
    width = max((len(cell) for row in rows for cell in row), default=0)
    text = [caption, *("  ".join(cell.rjust(width) for cell in row) for row in rows)]
    body = "".join(
        f'<tr style="background: none">{"".join(map(_cell_html, row))}</tr>' for row in rows
    )
    style = f"margin: 2px 0; table-layout: auto; border: 1px solid {CALM}"
    html = f'<div>{escape(caption)}<table style="{style}">{body}</table></div>'
    return Block("\n".join(text), html)


def _window(values: Array) -> Array:
    if values.ndim < 2:  # a long vector continues on further rows
        return values.reshape(1, -1)[:, : MOST_COLUMNS + 8]
    return values.reshape(len(values), values[:1].size)[:MOST_ROWS, :MOST_COLUMNS]


def _cell(value: Any, wrong: bool, digits: int) -> str:
    return (MARK + " ") * bool(wrong) + significant(value, digits)


def _cell_html(cell: str) -> str:
    return f'<td style="{_CELL}; {_WRONG if MARK in cell else ""}">{cell}</td>'


def side_by_side(blocks: Sequence[Block]) -> Block:
    columns = [block.text.splitlines() for block in blocks]
    widths = [max(map(len, lines)) + 5 for lines in columns]
    text = "\n".join(block.text for block in blocks)
    if sum(widths) <= 100:
        rows = zip_longest(*columns, fillvalue="")
        text = "\n".join("".join(map(str.ljust, row, widths)).rstrip() for row in rows)
    style = "display: flex; flex-wrap: wrap; gap: 4px 24px; margin: 4px 0; overflow-x: auto"
    html = f'<div style="{style}">{"".join(block.html for block in blocks)}</div>'
    return Block(indent(text, "    "), html)
