"""Lesson 05: where each of θ's 231 entries lies in the three matrices."""

from functools import partial

import numpy as np

from nnlib.course.drawing import palette
from nnlib.course.drawing.box import Box
from nnlib.course.drawing.matrix import cell_box
from nnlib.course.drawing.pen import Axis, Span
from nnlib.course.drawing.picture import Picture
from nnlib.course.indexing import Entry, locate, rolled_indices
from nnlib.course.live import Explorer, Timeline
from nnlib.language import later, tr
from nnlib.symbols import symbol

SIZES = [10, 10, 10, 1]
INDICES = rolled_indices(SIZES)
COUNT = sum(matrix.size for matrix in INDICES.values())
GRIDS = {1: Box(40, 126, 363, 190), 2: Box(462, 126, 363, 190), 3: Box(462, 360, 363, 19)}
STRIP = Box(40, 32, 785, 24)


class UnrollingPicture(Picture[Entry]):
    def __init__(self) -> None:
        super().__init__(height=388)
        self.heading(STRIP, tr("θ is one list of {count} numbers", count=COUNT))
        self.page.text(22, STRIP.centre[1], "θ", size=16)
        self.strip = self.page.within(STRIP, Axis(0, COUNT), Axis(0, 1))
        for l, indices in INDICES.items():
            self._draw_stretch(l)
            self._draw_grid(l)
            self.strip.text(indices.min(), 0, str(indices.min()), palette.MUTED, 12, nudge=(0, 12))

    def _draw_stretch(self, l: int) -> None:
        """The part of θ that one matrix fills, with a band for each column."""
        first, end = INDICES[l].min(), INDICES[l].max() + 1
        for column in INDICES[l].T[::2]:
            self.strip.bar(column[0], column[-1] + 1, 0, 1, palette.FAINT, 0.6)
        self.strip.line([first, end, end, first, first], [0, 0, 1, 1, 0], palette.INK, 2)
        self.strip.text((first + end) / 2, 0.5, symbol("Θ", l))

    def _draw_grid(self, l: int) -> None:
        box, shape = GRIDS[l], INDICES[l].shape
        for (row, column), index in np.ndenumerate(INDICES[l]):
            cell = cell_box(box, shape, row, column)
            self.page.rectangle(cell, None if column % 2 else palette.STRIPE, palette.FAINT)
            self.page.text(*cell.centre, str(index), size=12)
            if row == 0:
                self.page.text(cell.centre[0], box.y - 9, str(column), palette.MUTED, 12)
            if column == 0:
                self.page.text(box.x - 10, cell.centre[1], str(row), palette.MUTED, 12)
        self.page.text(box.x, box.y - 27, symbol("Θ", l), size=15, align="left", bold=True)
        self.page.text(box.x + 40, box.y - 27, f"{shape[0]} × {shape[1]}", size=13, align="left")

    def draw(self, state: Entry) -> None:
        self.strip.bar(0, state.index, 0, 1, palette.HIGHLIGHT, 0.35)
        self.strip.bar(state.index, state.index + 1, 0, 1, palette.INK)
        for l, indices in INDICES.items():
            rows, columns = indices.shape
            grid = self.page.within(GRIDS[l], Axis(0, columns), Axis(rows, 0))
            full, part = divmod(int((indices <= state.index).sum()), rows)
            x, y = [0, full + 1, full + 1, full, full, 0], [0, 0, part, part, rows, rows]
            grid.area(x, y, palette.HIGHLIGHT, 0.25)
        cell = cell_box(GRIDS[state.l], INDICES[state.l].shape, state.row, state.column)
        self.page.rectangle(cell, edge=palette.INK, width=2.5)
        self.strip.dots(state.index + 0.5, 1, palette.INK, 12, "v")
        spans = [
            Span(f"theta[{state.index}]", lit=True),
            Span(f"  =  Theta[{state.l}][{state.row}, {state.column}]"),
        ]
        self.page.text(GRIDS[1].centre[0], 354, spans, size=18)


def caption(state: Entry) -> str:
    text = (
        later("It is {name}, the weight from unit {j} of layer {l} to unit {i} of the next layer.")
        if state.column
        else later("It is {name}, the bias of unit {i} in layer {following}.")
    )
    i, j, l = state.row + 1, state.column, state.l
    where = tr(
        "Index {index} = {start} from earlier matrices + {column} × {rows} from earlier columns "
        "+ row {row}.",
        index=state.index,
        start=INDICES[l].min(),
        column=j,
        rows=len(INDICES[l]),
        row=state.row,
    )
    return where + " " + tr(text, name=symbol("Θ", l, i, j), i=i, j=j, l=l, following=l + 1)


def explore() -> Explorer[Entry]:
    return Explorer(
        tr("The vector θ above three matrices, in which each cell shows its index in θ"),
        partial(locate, sizes=SIZES),
        UnrollingPicture(),
        caption,
        controls={"index": Timeline(tr("index in θ"), COUNT - 1, 23, per_second=12)},
        presets={
            later("Second column"): {"index": 10},
            later("Second matrix"): {"index": 110},
            later("Last weight"): {"index": COUNT - 1},
        },
    )
