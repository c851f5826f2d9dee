"""The two gradients, matrix by matrix, above the map of where they disagree."""

import numpy as np

import nnlib as nn
from nnlib.course.drawing import palette
from nnlib.course.drawing.box import Box
from nnlib.course.drawing.matrix import cell_box
from nnlib.course.drawing.picture import Picture
from nnlib.course.explorers.bug_hunt.guesses import Finding
from nnlib.course.explorers.bug_hunt.numbers import SIZES, X
from nnlib.language import tr
from nnlib.symbols import architecture, brief, scientific, symbol

CELL_WIDTH = 53
BANDS = ((40, 19), (128, 19), (220, 31))  # the top and the cells' height: numerical, D, the map


class MapPicture(Picture[Finding]):
    def __init__(self) -> None:
        super().__init__(height=384)
        self.cells: list[list[Box]] = [[] for _ in BANDS]  # each in the order of θ
        left = 112
        for l, (rows, columns) in nn.weight_shapes(SIZES).items():
            width = columns * CELL_WIDTH
            self.page.text(left + width / 2, 14, symbol("∂J/∂Θ", l), size=14, bold=True)
            self.page.text(left + CELL_WIDTH / 2, 30, tr("biases"), palette.MUTED, 12)
            for cells, (top, height) in zip(self.cells, BANDS, strict=True):
                box = Box(left, top, width, rows * height)
                self.page.rectangle(box, edge=palette.FAINT)
                cells += [
                    cell_box(box, (rows, columns), r, c) for c, r in np.ndindex(columns, rows)
                ]
            left += width + 16
        self.page.paragraph(8, 52, 96, tr("numerical gradient"), palette.POSITIVE, 14)
        self.page.paragraph(8, 140, 96, tr("D, from the code"), palette.GRADIENT, 14)
        self.page.paragraph(
            8, 236, 96, tr("the map: ✓, or the ratio of D to the numerical"), size=14
        )
        network = tr("network {sizes}, m = {m}", sizes=architecture(SIZES), m=len(X))
        self.page.text(832, 366, network, palette.MUTED, 13, "right")

    def draw(self, state: Finding) -> None:
        found = state.comparison
        for i, (wrong, ratio) in enumerate(zip(found.wrong, found.ratio, strict=True)):
            above, middle, below = (cells[i] for cells in self.cells)
            self.page.text(*above.centre, brief(found.approx[i], 3), palette.POSITIVE, 12)
            self.page.text(*middle.centre, brief(found.D[i], 3), palette.GRADIENT, 12)
            self.page.rectangle(
                below.grown(-1), palette.PALE_WRONG if wrong else palette.PALE_RIGHT
            )
            if wrong:
                self.page.text(*below.centre, brief(ratio, 2), size=14)
            else:
                self.page.text(*below.centre, "✓", palette.ACTIVATION, 15)
        if state.clue is not None:
            for cells in self.cells:
                self.page.rectangle(cells[state.clue], edge=palette.INK, width=2.5)
        if found.passed:
            verdict = tr("The check passes: the difference is below 10⁻⁷")
        else:
            difference = found.difference
            size = scientific(difference) if difference < 0.01 else brief(difference, 2)
            verdict = tr("The check fails: the difference is {size}", size=size)
        colour = palette.ACTIVATION if found.passed else palette.ERROR
        self.page.text(112, 366, verdict, colour, 15, "left", bold=True)
