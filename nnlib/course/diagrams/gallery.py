"""Lessons 07 and 08: rows of pictures, each over its label."""

import math
from collections.abc import Sequence

from nnlib.arrays import Array
from nnlib.course.drawing import palette
from nnlib.course.drawing.box import Box
from nnlib.course.drawing.picture import WIDTH
from nnlib.course.drawing.pixels import draw_pixels
from nnlib.course.still import Drawing

LINE = 17


def of(X: Array, labels: Sequence[object], title: str, columns: int = 10) -> Drawing:
    """A label may have two lines. One that starts with ✗ stands out."""
    lines = [str(label).split("\n") for label in labels]
    pitch = WIDTH / columns
    side = min(pitch - 12, 60)
    row_height = side + 10 + LINE * max(map(len, lines), default=0)
    sheet = Drawing(title, round(32 + row_height * math.ceil(len(X) / columns)))
    sheet.heading(Box(0, 30, WIDTH, 0), title)
    for i, (x, label) in enumerate(zip(X, lines, strict=True)):
        row, column = divmod(i, columns)
        box = Box((column + 0.5) * pitch - side / 2, 32 + row * row_height, side, side)
        draw_pixels(sheet.page, box, x)
        for n, line in enumerate(label):
            colour = palette.ERROR if line.startswith("✗") else palette.INK
            sheet.page.text(box.centre[0], box.bottom + 12 + LINE * n, line, colour, 14)
    return sheet
