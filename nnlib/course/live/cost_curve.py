"""A cost curve that grows while SciPy's `minimize` runs, and keeps the weights reached."""

import math
import time
from types import TracebackType
from typing import Any, Self

import ipywidgets as widgets
from IPython.display import DisplayHandle

from nnlib.arrays import Array
from nnlib.course.drawing.box import Box
from nnlib.course.drawing.curves import draw_costs
from nnlib.course.drawing.pen import Axis
from nnlib.course.drawing.picture import Picture
from nnlib.course.live.screen import REDRAW, Screen, with_still
from nnlib.course.still import Still, with_footnote
from nnlib.language import tr


class CurvePicture(Picture[list[float]]):
    def __init__(self, steps: int) -> None:
        super().__init__(height=230)
        J = Axis(0.1, 20, tr("cost J (log scale)"), log=True, ticks=[0.1, 0.3, 1, 3, 10])
        title = tr("The cost after each step")
        self.curve = self.plot(Box(60, 32, 760, 154), title, Axis(0, steps, tr("step")), J)

    def draw(self, state: list[float]) -> None:
        if state:
            draw_costs(self.curve, state, first=1)


class CostCurve:
    """Use in a `with` block, and give `record` to `minimize` as its callback.

    Interrupting the kernel ends the block quietly. `theta` is always the latest step's.
    """

    def __init__(self, theta: Array, steps: int) -> None:
        self.theta, self.steps = theta, steps
        self.costs: list[float] = []
        self.picture = CurvePicture(steps)
        self.screen = Screen(self.picture.surface.width, self.picture.surface.height)
        self._output = DisplayHandle()
        self._started = self._drawn = time.perf_counter()

    def __enter__(self) -> Self:
        caption = tr("Taking the first step. To stop, interrupt the kernel (■).")
        self.screen.show(self.picture.render(self.costs), caption)
        widget = widgets.VBox([self.screen.stage, self.screen.caption]).add_class("nn-explorer")
        data, metadata = with_still(widget, self._still(caption))
        self._output.display(data, metadata=metadata, raw=True)
        self._started = time.perf_counter()
        return self

    def record(self, intermediate_result: Any) -> None:  # SciPy looks for this name
        self.theta = intermediate_result.x.copy()  # SciPy goes on writing into its own
        self.costs.append(float(intermediate_result.fun))
        now, step = time.perf_counter(), len(self.costs)
        if step == 1 or now > self._drawn + REDRAW:
            caption = tr(
                "Step {step} of {steps}: J = {J:.3f}. About {seconds} s to go. To stop sooner, "
                "interrupt the kernel (■): the weights reached are kept.",
                step=step,
                steps=self.steps,
                J=self.costs[-1],
                seconds=math.ceil((now - self._started) / step * (self.steps - step)),
            )
            self.screen.show(self.picture.render(self.costs), caption)
            self._drawn = time.perf_counter()

    def __exit__(
        self, kind: type[BaseException] | None, error: object, traceback: TracebackType | None
    ) -> bool:
        interrupted = kind is KeyboardInterrupt
        self._output.update(self._still(self.ending(interrupted)))
        return interrupted

    def ending(self, interrupted: bool) -> str:
        counts = {"step": len(self.costs), "steps": self.steps}
        if interrupted:
            return tr("Interrupted at step {step} of {steps}. Its weights are kept.", **counts)
        if len(self.costs) < self.steps:
            return tr(
                "Stopped at step {step} of {steps}. Either J can fall no further, or the cost "
                "function gave a wrong gradient, NaN or an error.",
                **counts,
            )
        return tr("Finished step {step}, with J = {J:.3f}.", step=self.steps, J=self.costs[-1])

    def _still(self, caption: str) -> Still:
        note = tr("The curve grows while the cell runs.")
        image = with_footnote(self.picture.render(self.costs), caption, note)
        return Still(image, tr("The cost after each step"))
