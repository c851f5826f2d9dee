"""Cost curves."""

import numpy as np
from numpy.typing import ArrayLike

from nnlib.course.drawing.palette import TRAINING
from nnlib.course.drawing.pen import Pen


def draw_costs(
    pen: Pen,
    costs: ArrayLike,
    colour: str = TRAINING,
    dashed: bool = False,
    stride: int = 1,
    first: int = 0,
) -> None:
    """J at step `first` and at every `stride`-th after it, with a dot on the latest.

    If the latest is above the axis, an arrowhead on the top edge says so.
    """
    costs = np.asarray(costs)
    steps = first + stride * np.arange(len(costs))
    pen.line(steps, costs, colour, dashed=dashed)
    if pen.axes and costs[-1] > (top := pen.axes[1].high):
        pen.dots(steps[-1], top, colour, 12, "^")
    else:
        pen.dots(steps[-1], costs[-1], colour, 9)
