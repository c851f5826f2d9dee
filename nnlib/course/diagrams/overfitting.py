"""Lesson 03: one boundary, over the examples that it was trained on and over new ones."""

from nnlib.course.drawing import plane
from nnlib.course.drawing.box import Box
from nnlib.course.moons import AXES, TRAINING_SET, VALIDATION_SET, run_with
from nnlib.course.scores import count_right
from nnlib.course.still import Drawing
from nnlib.language import tr


def diagram() -> Drawing:
    alt = tr("A jagged boundary gets every training example right, and many new ones wrong")
    sheet, Theta = Drawing(alt, 300), run_with(0).Theta
    for x, data in ((140, TRAINING_SET), (490, VALIDATION_SET)):
        held_out = data is VALIDATION_SET
        counts = {"wrong": len(data) - count_right(Theta, data.X, data.y), "m": len(data)}
        if held_out:
            title = tr("Validation: {wrong} of {m} wrong", **counts)
        else:
            title = tr("Training: {wrong} of {m} wrong", **counts)
        pen = sheet.plot(Box(x, 30, 228, 228), title, *AXES)
        plane.draw_decision(pen, Theta, cells=300)
        plane.draw_examples(pen, data.X, data.y, 7 if held_out else 9, hollow=held_out)
    return sheet
