import numpy as np
import pytest

from nnlib.course.drawing import plane
from nnlib.course.drawing.box import Box
from nnlib.course.drawing.lettering import outline, shorten, text_width, wrap
from nnlib.course.drawing.pen import Axis
from nnlib.course.drawing.picture import Sheet
from nnlib.course.drawing.surface import SHARPNESS


def colour_at(pen, x, y):
    return pen.surface.image().getpixel(tuple((SHARPNESS * pen.place(x, y)[0]).astype(int)))[:3]


def test_values_land_in_their_box_on_plain_and_log_axes():
    pen = Sheet(200).page.within(Box(10, 20, 100, 50), Axis(1, 100, log=True), Axis(0, 4))
    np.testing.assert_allclose(pen.place([1, 10], [0, 4]), [[10, 70], [60, 20]])


def test_a_decision_map_is_the_right_way_up_with_its_line_on_the_boundary():
    pen = Sheet(200).page.within(Box(0, 0, 200, 200), plane.X1, plane.X2)
    plane.draw_decision(pen, {1: np.array([[-10.0, 0, 20]])})  # class 1 above x₂ = ½
    (red, _, blue), (low_red, _, low_blue) = colour_at(pen, 0, 1), colour_at(pen, 0, -1)
    assert blue > red and low_red > low_blue
    assert max(colour_at(pen, 0, 0.5)) < 100


def test_dollars_and_chinese_are_drawn_as_they_are():
    assert text_width("$x$ 价格", 1) == pytest.approx(sum(text_width(c, 1) for c in "$x$ 价格"))
    assert not np.array_equal(outline("价").path.vertices, outline("格").path.vertices)


def test_a_missing_glyph_is_reported():
    with pytest.warns(UserWarning, match="Glyph .* missing"):
        outline("\u0e01")


def test_a_subscript_and_a_superscript_stack():
    assert text_width("a₁⁽²⁾", 10) == pytest.approx(text_width("a⁽²⁾", 10))


@pytest.mark.parametrize(
    "text", ["one two three four five six", "隐藏层生成新特征，输出层再做逻辑回归。"]
)
def test_wrapping_and_shortening_keep_to_the_width(text):
    lines = wrap(text, 80, 13)
    assert "".join(lines).replace(" ", "") == text.replace(" ", "")
    assert max(text_width(line, 13) for line in [*lines, shorten(text, 80, 13)]) <= 80
