"""Lays out a row of matrices, and a formula with each symbol above its number."""

from collections.abc import Sequence

from nnlib.course.drawing import palette
from nnlib.course.drawing.box import Box
from nnlib.course.drawing.lettering import text_width
from nnlib.course.drawing.matrix import cell_box, draw_matrix
from nnlib.course.drawing.pen import Pen
from nnlib.course.explorers.stepper.working import Grid, Term
from nnlib.symbols import number

MATRIX_SIZE, FORMULA_SIZE = 16, 19
ROW = 23


def cell_width(grid: Grid) -> float:
    return 60 if grid.digits else 42


def draw_grid(page: Pen, x: float, middle: float, grid: Grid) -> Box:
    """With its left edge at `x`, and its middle at the height `middle`."""
    corner, cell = (x, middle - ROW * len(grid.values) / 2), (cell_width(grid), ROW)
    box = draw_matrix(
        page, corner, grid.values, grid.name, grid.colour, grid.lit, cell, grid.digits, MATRIX_SIZE
    )
    for row, column in grid.dropped:
        x, y = cell_box(box, grid.values.shape, row, column).centre
        page.bar(x - 15, x + 15, y - 9, y + 9, palette.PAPER, alpha=0.45)
        page.line([x - 15, x + 15], [y + 5, y - 5], palette.INK, 1.1)
    return box


def draw_matrices(page: Pen, x: float, middle: float, parts: Sequence[Grid | str]) -> Box:
    """Centred on (x, middle). Returns the box of the last matrix."""
    widths = [
        text_width(part, FORMULA_SIZE) + 34
        if isinstance(part, str)
        else cell_width(part) * part.values.shape[1]
        for part in parts
    ]
    x -= sum(widths) / 2
    for part, width in zip(parts, widths, strict=True):
        if isinstance(part, str):
            page.text(x + width / 2, middle, part, size=FORMULA_SIZE)
        else:
            box = draw_grid(page, x, middle, part)
        x += width
    return box


def draw_formula(page: Pen, box: Box, parts: Sequence[Term | str]) -> None:
    """The first term is the result, and is outlined."""
    rows = [
        (part, part) if isinstance(part, str) else (part.name, number(part.value, part.digits))
        for part in parts
    ]
    widths = [max(text_width(text, FORMULA_SIZE) for text in row) + 11 for row in rows]
    x, upper, lower = box.centre[0] - sum(widths) / 2, box.y + 17, box.bottom - 17
    for n, (part, (name, value), width) in enumerate(zip(parts, rows, widths, strict=True)):
        colour = palette.INK
        if isinstance(part, Term):
            colour, chip = part.colour, Box(x, lower - 13, width, 26)
            page.rectangle(chip, palette.HIGHLIGHT, None if n else colour, 2)
        page.text(x + width / 2, upper, name, colour, FORMULA_SIZE)
        page.text(x + width / 2, lower, value, colour, FORMULA_SIZE)
        x += width
