"""Lessons 07 and 08: a confusion matrix."""

from collections.abc import Sequence

import numpy as np

from nnlib.arrays import Array
from nnlib.course.drawing import palette
from nnlib.course.drawing.box import Box
from nnlib.course.drawing.matrix import cell_box
from nnlib.course.still import Drawing
from nnlib.language import tr


def of(counts: Array, classes: Sequence[str]) -> Drawing:
    """`counts[i, j]` examples of class i were predicted as class j."""
    height = min(42 * len(classes), 230)
    sheet = Drawing(tr("A confusion matrix, with the right answers on its diagonal"), height + 90)
    page, box = sheet.page, Box(180, 82, 480, height)
    right, m = np.trace(counts), counts.sum()
    title = tr("{right:,} of {m:,} are right: {share:.1%}", right=right, m=m, share=right / m)
    sheet.heading(box._replace(y=30), title)
    page.text(box.centre[0], 45, tr("predicted class"), palette.MUTED, 14)
    page.upright_text(box.x - 112, box.centre[1], tr("true class"), palette.MUTED)
    page.text(box.right + 60, box.y - 14, tr("share right"), palette.MUTED, 14)
    mistakes = counts - np.diag(np.diag(counts))
    for (i, j), count in np.ndenumerate(counts):
        cell = cell_box(box, counts.shape, i, j)
        shades = palette.RIGHT_SHADES if i == j else palette.WRONG_SHADES
        most = counts[i].sum() if i == j else mistakes.max()
        page.rectangle(cell, palette.shade(count, shades, 0, max(most, 1)), palette.FAINT)
        page.text(
            *cell.centre, str(count), palette.INK if count else palette.MUTED, 14, bold=i == j
        )
    for k, name in enumerate(classes):
        x, y = cell_box(box, counts.shape, k, k).centre
        page.text(x, box.y - 14, name, size=14)
        page.text(box.x - 10, y, name, size=14, align="right")
        if counts[k].any():
            page.text(box.right + 60, y, f"{counts[k, k] / counts[k].sum():.0%}", size=14)
    return sheet
