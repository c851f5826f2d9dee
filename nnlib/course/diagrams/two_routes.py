"""Lesson 05: two routes from the weights to the gradient, which must arrive at the same place."""

from nnlib.course.drawing import palette
from nnlib.course.drawing.box import Box
from nnlib.course.still import Drawing
from nnlib.language import tr


def diagram() -> Drawing:
    sheet = Drawing(tr("Backpropagation and nudging are two routes to the same gradient"), 230)
    page = sheet.page
    routes = [
        (56, palette.GRADIENT, tr("backpropagation"), tr("fast, and easy to get wrong"), "D"),
        (
            174,
            palette.POSITIVE,
            tr("nudge each weight, and watch J"),
            tr("slow, and hard to get wrong"),
            "approx",
        ),
    ]
    for y, colour, name, character, result in routes:
        box = Box(190, y - 38, 330, 76)
        page.rectangle(box, edge=colour, width=2)
        page.text(box.centre[0], y - 13, name, colour, 16, bold=True)
        page.text(box.centre[0], y + 15, character, palette.MUTED, 15)
        page.arrow((104, 115), (box.x - 4, y), colour)
        page.arrow((box.right, y), (580, y), colour)
        page.text(625, y, result, colour, 19)
        page.arrow((670, y), (726, (y + 230) / 3), colour)
    page.text(62, 104, "Θ", size=24)
    page.text(62, 132, tr("weights"), palette.MUTED, 15)
    page.text(770, 115, tr("equal?"), size=17, bold=True, behind=palette.HIGHLIGHT)
    return sheet
