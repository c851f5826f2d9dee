"""Lesson 08: the six steps of training, and which of them repeat."""

from nnlib.course.drawing import palette
from nnlib.course.drawing.box import Box
from nnlib.course.still import Drawing
from nnlib.language import tr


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
    boxes = [Box(4 + 142 * i, 40, 122, 110) for i in range(len(steps))]
    for i, (box, (name, result, colour, lesson)) in enumerate(zip(boxes, steps, strict=True)):
        x, y = box.centre
        page.rectangle(box, edge=palette.MUTED, width=1.4)
        page.text(x, 20, str(i + 1), size=20, bold=True)
        page.text(x, y - 34, name, size=15)
        page.text(x, y, result, colour, 17)
        page.text(x, y + 36, tr("lesson {number}", number=lesson), palette.MUTED, 13)
        if i:
            page.arrow((box.x - 19, y), (box.x - 1, y))
    start, end = boxes[5].centre[0], boxes[1].centre[0]
    page.line([start, start, end], [150, 180, 180])
    page.arrow((end, 181), (end, 152))
    page.text((start + end) / 2, 198, tr("steps 2 to 4 again, with better weights"), size=15)
    return sheet
