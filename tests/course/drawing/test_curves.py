import numpy as np

from nnlib.course.drawing.box import Box
from nnlib.course.drawing.curves import draw_costs
from nnlib.course.drawing.pen import Axis
from nnlib.course.drawing.picture import Sheet
from nnlib.course.drawing.surface import SHARPNESS


def test_a_curve_that_is_all_above_the_axis_leaves_a_mark_on_the_top_edge():
    pen = Sheet(200).page.within(Box(50, 50, 100, 100), Axis(0, 4), Axis(0, 1))
    draw_costs(pen, [9, 8, 7])
    rows, columns = np.nonzero(np.asarray(pen.surface.image())[..., 0] < 100)
    np.testing.assert_allclose(
        [columns.mean() / SHARPNESS, rows.mean() / SHARPNESS], [100, 50], atol=3
    )
