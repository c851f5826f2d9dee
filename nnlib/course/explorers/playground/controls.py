"""The playground's controls, and the two folds under it: the user's table, and the code."""

import html
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from typing import Any

import ipywidgets as widgets

import nnlib as nn
from nnlib import gradients
from nnlib.arrays import Gradient
from nnlib.course.explorers.playground import examples
from nnlib.course.explorers.playground.examples import Examples
from nnlib.course.explorers.playground.loader import Loader
from nnlib.course.explorers.playground.numbers import LAST_STEP, STRIDE, Run, Scene, Setup
from nnlib.course.explorers.playground.picture import PlaygroundPicture, caption
from nnlib.course.explorers.playground.recipe import recipe
from nnlib.course.live import Control, Explorer, Timeline, choice, ladder, slider
from nnlib.course.live.controls import button
from nnlib.datasets import PLANE_SETS
from nnlib.language import later, tr
from nnlib.tables import Table

TABLE, USUAL = "table", "usual"
WIDTHS = ("s_2", "s_3", "s_4")
WIDEST = 8
_DEEP = {"layers": 3, "s_2": 8, "s_3": 8, "s_4": 8}
_NOISY = {"data": "moons", "noise": 0.3, "layers": 2, "s_2": 8, "s_3": 8, "step": LAST_STEP}
PRESETS: dict[str, dict[str, Any]] = {
    later("No hidden layer"): {"data": "circles", "layers": 0},
    later("Spirals"): {"data": "spirals", "noise": 0.04, **_DEEP, "alpha": 1, "step": LAST_STEP},
    later("Fading δ"): {"data": "circles", **_DEEP, "epsilon": 0.1},
    later("Overfit"): _NOISY,
    later("Cured by λ"): _NOISY | {"lam": 0.1},
    later("Five classes"): {"data": "blobs", "classes": 5, "noise": 0.16},
}


class Playground(Explorer[Scene]):
    code = ""  # lines that give the weights in the picture, as `Theta`

    def __init__(self, table: Table | None, gradient: Gradient | None) -> None:
        self._gradient = None if gradient in (nn.backprop, gradients.backprop) else gradient
        self._table: Examples | None = None
        self._run = lru_cache(maxsize=4)(Run)
        self.loader, self.code_view = Loader(self._use_table), widgets.HTML()
        self.folds = widgets.Accordion(
            [self.loader.view, self.code_view],
            titles=[tr("Use your own table"), tr("The code for this run")],
        )
        self.folds.observe(self._show_code, "selected_index")
        self.controls = _controls()
        if table is not None:
            origin = "# " + tr("`table` is the table that you gave to explore.")
            self._offer(examples.from_table(table, origin))
        super().__init__(
            tr("A network in training: its units, weights and δ, its predictions and its costs"),
            self._compute,
            PlaygroundPicture(),
            caption,
            self.controls,
            PRESETS,
            columns=4,
        )
        style = Path(__file__).with_name("playground.css").read_text(encoding="utf-8")
        self.widget.children += (
            self.folds.add_class("nn-folds"),
            widgets.HTML(f"<style>{style}</style>").add_class("nn-style"),
        )
        self.widget.add_class("nn-playground")

    def _compute(self, **values: Any) -> Scene | Iterator[Scene]:
        self._show_controls_that_apply(values["data"], values["layers"])
        table = self._table if values["data"] == TABLE else None
        setup = Setup(
            table
            or examples.built_in(values["data"], values["classes"], round(values["noise"], 2)),
            tuple(values[name] for name in WIDTHS[: values["layers"]]),
            values["lam"],
            None if values["epsilon"] == USUAL else values["epsilon"],
            values["alpha"],
            values["seed"],
            self._gradient,
        )
        plotted = (values["across"], values["up"]) if table else (0, 1)
        run, step = self._run(setup), values["step"]
        scenes = self._with_code(run.until(step, plotted))
        is_one_frame = step <= STRIDE * len(run.misfits)  # as in Play, which has no time to settle
        return list(scenes)[-1] if is_one_frame else scenes

    def _with_code(self, scenes: Iterator[Scene]) -> Iterator[Scene]:
        for scene in scenes:
            yield scene
        self.code = recipe(scene.run.setup, scene.moment.step)
        self._show_code()

    def _show_code(self, _change: object = None) -> None:
        if self.folds.selected_index == 1:  # while it is folded, spare each frame a message
            self.code_view.value = f"<pre>{html.escape(self.code)}</pre>"

    def _show_controls_that_apply(self, data: str, layers: int) -> None:
        for name in ("classes", "noise", "across", "up"):
            applies = (name in ("across", "up")) == (data == TABLE)
            self.controls[name].view.layout.display = None if applies else "none"
        self.controls["classes"].widget.disabled = data not in examples.TAKE_CLASSES
        for depth, name in enumerate(WIDTHS, 1):
            self.controls[name].widget.disabled = depth > layers

    def _offer(self, table: Examples) -> None:
        """Choose the table, and make it what Reset returns to."""
        self._table = table
        names = [(feature.axis.label[:60], j) for j, feature in enumerate(table.features)]
        order = examples.most_telling(table)
        offers = {
            "data": (
                [*((tr(name), name) for name in PLANE_SETS), (tr("your table"), TABLE)],
                TABLE,
            ),
            "across": (names, order[0]),
            "up": (names, order[:2][-1]),
        }
        for name, (options, value) in offers.items():
            control = self.controls[name]
            control.widget.options = options
            control.widget.value = control.default = value

    def _use_table(self, table: Table, origin: str) -> None:
        prepared = examples.from_table(table, origin)
        with self._without_drawing():
            self._offer(prepared)
        self._on_move()


def _controls() -> dict[str, Control]:
    timeline = Timeline(tr("step"), LAST_STEP, 400, STRIDE, per_second=26)
    position, *buttons = timeline.view.children
    rewind = button(tr("Rewind"), lambda: timeline.step(-LAST_STEP))
    timeline.view.children = (position, rewind, *buttons)
    alpha = ladder(tr("learning rate α"), [0.03, 0.1, 0.3, 1, 2, 3, 5, 10, 30], 3)
    alpha.view.add_class("nn-wide")

    def spell_epsilon(value: Any) -> str:
        return tr("usual") if value == USUAL else f"{value:g}"

    return {
        "data": choice(tr("data"), {name: tr(name) for name in PLANE_SETS}, "circles"),
        "classes": slider(tr("classes"), 2, 10, 2),
        "noise": slider(tr("noise"), 0, 0.4, 0.08, step=0.02),
        "across": choice(tr("across"), {0: "x₁"}, 0),
        "up": choice(tr("up"), {1: "x₂"}, 1),
        "seed": slider(tr("seed"), 0, 20, 0),
        "layers": slider(tr("hidden layers"), 0, len(WIDTHS), 1),
        "s_2": slider(tr("width s₂"), 1, WIDEST, 5),
        "s_3": slider(tr("width s₃"), 1, WIDEST, 4),
        "s_4": slider(tr("width s₄"), 1, WIDEST, 4),
        "lam": ladder("λ", [0, 0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 1, 3, 10], 0),
        "epsilon": ladder("ε_init", [USUAL, 0, 0.01, 0.1, 0.3, 1, 3, 10], USUAL, spell_epsilon),
        "alpha": alpha,
        "step": timeline,
    }


def explore(table: Table | None = None, gradient: Gradient | None = None) -> Playground:
    """`table` comes from `nn.read_table`. `gradient` takes the place of nnlib's `backprop`."""
    return Playground(table, gradient)
