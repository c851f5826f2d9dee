"""The playground's picture and caption."""

import math
from dataclasses import replace

from PIL import Image

from nnlib.course.drawing import palette, plane
from nnlib.course.drawing.box import Box
from nnlib.course.drawing.curves import draw_costs
from nnlib.course.drawing.legend import SIZE, Key, draw_legend
from nnlib.course.drawing.lettering import shorten, text_width
from nnlib.course.drawing.pen import Axis
from nnlib.course.drawing.picture import Picture
from nnlib.course.explorers.playground.layers import DELTAS, MOST_OUTPUTS, UNITS, draw_layers
from nnlib.course.explorers.playground.numbers import LAST_STEP, STRIDE, Scene
from nnlib.course.explorers.playground.wires import Wires
from nnlib.language import tr
from nnlib.symbols import architecture

PLANE = Box(448, 30, 206, 206)
COSTS = Box(696, 66, 126, 170)
NOTES = Box(396, 291, 440, 70)


class PlaygroundPicture(Picture[Scene]):
    """The axes follow the data and the length of the run, so the backdrop is redrawn with them."""

    def __init__(self) -> None:
        super().__init__(height=362)
        self._laid_out_for: object = None
        self._wires = Wires(self.page)

    def render(self, state: Scene) -> Image.Image:
        last = next(end for end in (100, 400, 1000, 2000, LAST_STEP) if state.moment.step <= end)
        if self._laid_out_for != (state.examples, state.plotted, last):
            self._laid_out_for = state.examples, state.plotted, last
            self.wipe()
            self.heading(UNITS, tr("Each unit's map, and the weights"))
            self.page.paragraph(6, DELTAS.y + 20, 62, tr("mean size of δ"), palette.ERROR, 12)
            self._lay_out_plane(*(state.examples.features[j].axis for j in state.plotted))
            self._lay_out_costs(last, state.examples.outputs)
            self._draw_classes(state.examples.classes)
            self.page.paragraph(NOTES.x, NOTES.y + 19, NOTES.width, notes(state), palette.MUTED, 12)
        return super().render(state)

    def draw(self, state: Scene) -> None:
        draw_layers(self.page, self._wires, state)
        z, _ = state.over_plane(48)
        plane.draw_regions(self.plane, z[max(z)])
        data, plotted = state.examples, list(state.plotted)
        size = 7 if len(data.y) <= 200 else 5.5
        plane.draw_examples(self.plane, data.X_held_out[:, plotted], data.y_held_out, size, True)
        plane.draw_examples(self.plane, data.X[:, plotted], data.y, size)
        training, held_out = state.misfits
        draw_costs(self.costs, held_out, palette.VALIDATION, True, STRIDE)
        draw_costs(self.costs, training, stride=STRIDE)

    def _lay_out_plane(self, across: Axis, up: Axis) -> None:
        across, up = _fitted(across), _fitted(up)
        if isinstance(up.ticks, dict):  # upright, numbers in any units fit the margin
            for value, label in up.ticks.items():
                y = PLANE.bottom - PLANE.height * float(up.share(value))
                self.page.upright_text(PLANE.x - 12, y, label, palette.MUTED)
            self.page.upright_text(PLANE.x - 32, PLANE.centre[1], up.label)
            up = replace(up, label="", ticks=[])
        self.plane = self.plot(PLANE, tr("What it predicts"), across, up, grid=False)

    def _lay_out_costs(self, last: int, outputs: int) -> None:
        top = 1.2 * (math.log(outputs) + 1)  # a little above the misfit of guessing
        steps = Axis(0, last, tr("step"), ticks=[0, last // 2, last])
        self.costs = self.plot(COSTS, "", steps, Axis(0, top))
        self.heading(COSTS._replace(y=PLANE.y), tr("Misfit"))
        keys = [
            Key(tr("training"), palette.TRAINING),
            Key(tr("held out"), palette.VALIDATION, True),
        ]
        draw_legend(self.page, COSTS.x + 18, PLANE.y + 5, keys)

    def _draw_classes(self, classes: list[str]) -> None:
        """One line, with as many of the classes as fit."""
        room = max(NOTES.width / len(classes) - 37, 60)
        names = [shorten(name, room, SIZE) for name in classes[:MOST_OUTPUTS]]
        x, end = NOTES.x - 8, NOTES.right
        for k, key in enumerate(plane.class_keys(names)):
            width = 30 + text_width(key.label, SIZE)
            if x + width > end - 30 * (k + 1 < len(classes)):
                return self._say_more(x, len(classes) - k)
            draw_legend(self.page, x, NOTES.y, [key])
            x += width
        return self._say_more(x, len(classes) - len(names))

    def _say_more(self, x: float, count: int) -> None:
        if count:
            self.page.text(x + 4, NOTES.y, f"+{count}", palette.MUTED, SIZE, "left")


def _fitted(axis: Axis) -> Axis:
    return replace(axis, label=shorten(axis.label, PLANE.width, 13))


def notes(scene: Scene) -> str:
    """What the picture leaves out."""
    data = scene.examples
    lines = [tr("Hollow dots are held out.")]
    if len(data.features) > len(set(scene.plotted)):
        lines.append(
            tr(
                "The maps hold the other features at their training means, so a dot on another "
                "colour may still be predicted right."
            )
        )
    else:
        lines.append(tr("A wider line is a larger weight, and a dashed one is negative."))
    if data.is_sample:
        rows = len(data.y) + len(data.y_held_out)
        lines.append(
            tr("This is a sample: {rows:,} of {all:,} rows.", rows=rows, all=data.rows_in_table)
        )
    if data.outputs > MOST_OUTPUTS:
        lines.append(tr("The first {count} outputs are drawn.", count=MOST_OUTPUTS))
    return " ".join(lines)


def caption(scene: Scene) -> str:
    facts = {"step": scene.moment.step, "sizes": architecture(scene.run.setup.sizes)}
    if scene.moment.diverged:
        return tr(
            "Training diverged after step {step}, and this is its last picture. Lower α or λ. "
            "If the gradient is your own, check it.",
            **facts,
        )
    if len(scene.accuracies) == 1:
        return tr(
            "At step {step}, this {sizes} network gets {training:.0%} of the training rows right. "
            "There are too few rows to hold any out.",
            training=scene.accuracies[0],
            **facts,
        )
    return tr(
        "At step {step}, this {sizes} network gets {training:.0%} of the training rows right, and "
        "{held_out:.0%} of the held-out rows. Its misfit is {low:.2f} on the training rows and "
        "{high:.2f} on the held-out rows.",
        training=scene.accuracies[0],
        held_out=scene.accuracies[1],
        low=scene.misfits[0, -1],
        high=scene.misfits[1, -1],
        **facts,
    )
