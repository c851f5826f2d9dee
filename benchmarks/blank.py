"""An explorer with nothing to compute and one number to draw: the floor under all the others."""

from nnlib.course.drawing.picture import Picture
from nnlib.course.live import Explorer, slider


class Number(Picture[int]):
    def draw(self, state: int) -> None:
        self.page.text(420, 175, str(state))


def explore() -> Explorer[int]:
    return Explorer("A number", lambda n: n, Number(350), str, {"n": slider("n", 0, 100, 0)}, {})
