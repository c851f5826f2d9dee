"""The controls of an explorer. All are core widgets, and work from the keyboard."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

import ipywidgets as widgets


class Control:
    """A widget that holds one of an explorer's values, and the `view` that shows it."""

    def __init__(self, widget: Any, view: Any = None) -> None:
        self.widget, self.view = widget, view or widget
        self.default = widget.value

    def ends(self) -> list[Any]:
        """The values worth trying: a slider's two ends, or every choice."""
        widget = self.widget
        if isinstance(widget, widgets.Checkbox):
            return [False, True]
        if hasattr(widget, "max"):
            return [widget.min, widget.max]
        values = [value for _, value in getattr(widget, "options", [])]
        return [values[0], values[-1]] if isinstance(widget, widgets.SelectionSlider) else values

    def pause(self) -> None:
        """Stop moving by itself, if it can."""


def slider(label: str, low: float, high: float, value: float, step: float = 1) -> Control:
    """Whole numbers if `step` is an int."""
    settings = {"description": label, "min": low, "max": high, "value": value, "step": step}
    if isinstance(step, int):
        return Control(widgets.IntSlider(**settings))
    digits = len(f"{step:g}".partition(".")[2])
    return Control(widgets.FloatSlider(**settings, readout_format=f".{digits}f"))


def ladder(
    label: str, values: Iterable[Any], value: Any, spell: Callable[[Any], str] = "{:g}".format
) -> Control:
    """A slider over chosen values, such as 0, 0.01, 0.03, 0.1, … for a log scale."""
    options = [(spell(each), each) for each in values]
    return Control(widgets.SelectionSlider(description=label, options=options, value=value))


def choice(label: str, names: Mapping[Any, str], value: Any) -> Control:
    """A drop-down list. `names` gives each value its displayed name."""
    options = [(name, each) for each, name in names.items()]
    return Control(widgets.Dropdown(description=label, options=options, value=value))


def switch(label: str, value: bool = False) -> Control:
    return Control(widgets.Checkbox(description=label, value=value, indent=False))


def button(label: str, action: Callable[[], object]) -> widgets.Button:
    pressed = widgets.Button(description=label)
    pressed.on_click(lambda _: action())
    return pressed
