"""Lesson 08: the six steps of training, and which of them repeat."""

from itertools import pairwise

from nnlib.course.drawing import palette
from nnlib.course.drawing.box import Box
from nnlib.course.drawing.pen import Pen
from nnlib.course.still import Drawing
from nnlib.language import tr

CHECK = 4  # the index of step 5, which stands outside the loop


def diagram() -> Drawing:
    sheet = Drawing(tr("The six steps. The optimiser repeats steps 2 to 4, and not the check"), 215)
    page = sheet.page
    steps = [
        (tr("random start"), "Θ", palette.POSITIVE, "06"),
        (tr("forward"), "h", palette.ACTIVATION, "02"),
        (tr("cost"), "J", palette.INK, "03"),
        (tr("backpropagate"), "D", palette.GRADIENT, "04"),
        (tr("check, once"), "D ≈ ∂J/∂Θ ?", palette.GRADIENT, "05"),
        (tr("optimise"), "min J", palette.INK, "08"),
    ]
    boxes = [Box(4 + 142 * i, 118 if i == CHECK else 44, 122, 92) for i in range(len(steps))]
    for i, (box, (name, result, colour, lesson)) in enumerate(zip(boxes, steps, strict=True)):
        x, y = box.centre
        across, down = (box.x, box.right), (box.y, box.bottom)
        outline = [across[k] for k in (0, 1, 1, 0, 0)], [down[k] for k in (0, 0, 1, 1, 0)]
        page.line(*outline, palette.MUTED, 1.4, dashed=i == CHECK)
        page.text(box.x + 18, box.y - 1, f" {i + 1} ", size=18, bold=True, behind=palette.PAPER)
        page.text(x, y - 23, name, size=15)
        page.text(x, y + 3, result, colour, 17)
        page.text(x, y + 30, tr("lesson {number}", number=lesson), palette.MUTED, 13)
    _draw_loop(page, boxes[:CHECK] + boxes[CHECK + 1 :])
    _draw_detour(page, *boxes[CHECK - 1 :])
    return sheet


def _draw_loop(page: Pen, boxes: list[Box]) -> None:
    for box, following in pairwise(boxes):
        page.arrow((box.right + 1, box.centre[1]), (following.x - 1, box.centre[1]))
    start, end, top = boxes[-1].centre[0], boxes[1].centre[0], boxes[1].y
    page.line([start, start, end], [top, 14, 14])
    page.arrow((end, 13), (end, top - 2))
    words = tr("steps 2 to 4 again, with better weights")
    page.text((start + end) / 2, 14, f" {words} ", size=15, behind=palette.PAPER)


def _draw_detour(page: Pen, before: Box, check: Box, after: Box) -> None:
    left, level, right = before.centre[0], check.centre[1], after.centre[0]
    page.line([left, left, check.x - 10], [before.bottom, level, level], dashed=True)
    page.arrow((check.x - 10, level), (check.x - 1, level))
    page.line([check.right, right, right], [level, level, after.bottom + 11], dashed=True)
    page.arrow((right, after.bottom + 11), (right, after.bottom + 2))
    page.text(check.x - 12, level + 19, tr("first time only"), size=15, align="right")
