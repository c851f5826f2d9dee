"""The playground's controls, and the two folds under it: the user's table, and the code."""

import html
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import ipywidgets as widgets

from nnlib.arrays import Gradient
from nnlib.course.explorers.playground import examples
from nnlib.course.explorers.playground.examples import Examples
from nnlib.course.explorers.playground.loader import Loader
from nnlib.course.explorers.playground.numbers import (
    DEFAULT,
    LAST_STEP,
    STRIDE,
    TABLE,
    WIDTHS,
    Runs,
    Scene,
)
from nnlib.course.explorers.playground.picture import PlaygroundPicture, caption
from nnlib.course.explorers.playground.recipe import recipe
from nnlib.course.live import Control, Explorer, Timeline, choice, ladder, slider
from nnlib.datasets import PLANE_SETS
from nnlib.language import later, tr
from nnlib.tables import Table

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
    """An explorer with two folds under it: a form that reads a table, and the run's code."""

    def __init__(self, table: Table | None, gradient: Gradient | None) -> None:
        controls, prepared = _controls(), None
        if table is not None:
            origin = "# " + tr("`table` is the table that you gave to explore.")
            prepared = examples.from_table(table, origin)
            _offer(controls, prepared)
        self._runs = Runs(prepared, gradient)
        super().__init__(
            tr("A network in training: its units, weights and δ, its predictions and its costs"),
            self._runs.scenes,
            PlaygroundPicture(),
            caption,
            controls,
            PRESETS,
            columns=4,
        )
        self.loader, self.code_view = Loader(self._use_table), widgets.HTML()
        self.folds = widgets.Accordion(
            [self.loader.view, self.code_view],
            titles=[tr("Use your own table"), tr("The code for this run")],
        )
        self.folds.observe(self._show_code, "selected_index")
        self.when_settled(self._show_code)
        style = Path(__file__).with_name("playground.css").read_text(encoding="utf-8")
        self.widget.children += (
            self.folds.add_class("nn-folds"),
            widgets.HTML(f"<style>{style}</style>").add_class("nn-style"),
        )
        self.widget.add_class("nn-playground")

    def _show_code(self, _change: object = None) -> None:
        if self.folds.selected_index == 1 and self.settled:  # folded, it spares a message a frame
            code = "" if self.error else recipe(self.state.run.setup, self.state.moment.step)
            self.code_view.value = f"<pre>{html.escape(code)}</pre>"

    def _use_table(self, table: Table, origin: str) -> None:
        self._runs.table = prepared = examples.from_table(table, origin)
        with self.as_one_move():
            _offer(self.controls, prepared)


def _offer(controls: Mapping[str, Control], table: Examples) -> None:
    """Choose the table, and make it what Reset returns to."""
    names = [(feature.axis.label[:60], j) for j, feature in enumerate(table.features)]
    order = examples.most_telling(table)
    offers = {
        "data": ([*((tr(name), name) for name in PLANE_SETS), (tr("your table"), TABLE)], TABLE),
        "across": (names, order[0]),
        "up": (names, order[:2][-1]),
    }
    for name, (options, value) in offers.items():
        control = controls[name]
        control.widget.options = options
        control.widget.value = control.default = value


def _show_those_that_apply(controls: Mapping[str, Control]) -> None:
    data, layers = controls["data"].widget.value, controls["layers"].widget.value
    for name in ("classes", "noise", "across", "up"):
        applies = (name in ("across", "up")) == (data == TABLE)
        controls[name].view.layout.display = None if applies else "none"
    controls["classes"].widget.disabled = data not in examples.TAKE_CLASSES
    for depth, name in enumerate(WIDTHS, 1):
        controls[name].widget.disabled = depth > layers


def _controls() -> dict[str, Control]:
    alpha = ladder(tr("learning rate α"), [0.03, 0.1, 0.3, 1, 2, 3, 5, 10, 30], 3)
    alpha.view.add_class("nn-wide")

    def spell_epsilon(value: Any) -> str:
        return tr("default") if value == DEFAULT else f"{value:g}"

    controls = {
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
        "epsilon": ladder("ε_init", [DEFAULT, 0, 0.01, 0.1, 0.3, 1, 3, 10], DEFAULT, spell_epsilon),
        "alpha": alpha,
        "step": Timeline(tr("step"), LAST_STEP, 400, STRIDE, per_second=26, rewind=True),
    }
    controls["epsilon"].view.add_class("nn-worded")
    _show_those_that_apply(controls)
    for name in ("data", "layers"):
        controls[name].widget.observe(lambda _: _show_those_that_apply(controls), "value")
    return controls


def explore(table: Table | None = None, gradient: Gradient | None = None) -> Playground:
    """`table` comes from `nn.read_table`. `gradient` takes the place of nnlib's `backprop`."""
    return Playground(table, gradient)
