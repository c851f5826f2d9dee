"""Says which line or dot is which."""

from typing import NamedTuple

from nnlib.course.drawing.lettering import text_width
from nnlib.course.drawing.palette import PAPER
from nnlib.course.drawing.pen import Pen

SIZE = 12


class Key(NamedTuple):
    label: str
    colour: str
    dashed: bool = False
    marker: str | None = None  # a dot in place of a line


def draw_legend(pen: Pen, x: float, y: float, keys: list[Key], across: bool = False) -> None:
    """From page pixel (x, y), downwards or `across`."""
    page = pen.page
    for key in keys:
        if key.marker:
            page.dots(x + 13, y, key.colour, 9, key.marker)
        else:
            page.line([x, x + 20], y, key.colour, 2.5, key.dashed)
        page.text(x + 25, y, key.label, size=SIZE, align="left", behind=PAPER)
        x, y = (x + 37 + text_width(key.label, SIZE), y) if across else (x, y + 18)
