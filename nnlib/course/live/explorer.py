"""Joins an explorer's controls, numbers and picture."""

import asyncio
import math
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from inspect import isgenerator
from typing import Any, Generic

import ipywidgets as widgets

from nnlib.course.drawing.picture import Picture, State
from nnlib.course.live.cells import stop_when_run_again
from nnlib.course.live.controls import Control, button
from nnlib.course.live.screen import REDRAW, Screen, error_report, with_still
from nnlib.course.live.timeline import BREATH, Timeline
from nnlib.course.still import Bundle, Still, with_footnote
from nnlib.language import later, tr
from nnlib.threads import numpy_on_one_thread

FIRST_SLICE = 0.0015  # seconds of computing before the first picture
SLICE = 0.012  # and between chances for the next move to overtake
RESET = later("Reset")


class Explorer(Generic[State]):
    """`compute(**values of the controls)` gives a state, which `picture` and `caption` show.

    Where a state takes long, `compute` is a generator: it yields rough states, a few milliseconds
    apart, and the final one last. `presets` maps a name, marked with `later`, to the values that
    differ from the defaults.
    """

    state: State

    def __init__(
        self,
        title: str,
        compute: Callable[..., State | Iterator[State]],
        picture: Picture[State],
        caption: Callable[[State], str],
        controls: Mapping[str, Control],
        presets: Mapping[str, Mapping[str, Any]],
        columns: int = 2,
    ) -> None:
        self.title, self.compute, self.picture, self.caption = title, compute, picture, caption
        self.controls, self.presets = controls, presets
        self.error: Exception | None = None
        self.screen = Screen(picture.surface.width, picture.surface.height)
        self.widget = self._lay_out(columns)
        self._states: Iterator[State] | None = None  # None once settled
        self._task: asyncio.Task[None] | None = None
        self._listeners: list[Callable[[], None]] = []
        self._moving_several = self._is_gradual = self._is_undrawn = False
        for control in controls.values():
            control.widget.observe(self._on_move, "value")
            if isinstance(control, Timeline):
                control.is_ready = lambda: self.settled
        self.set()

    @property
    def values(self) -> dict[str, Any]:
        return {name: control.widget.value for name, control in self.controls.items()}

    @property
    def settled(self) -> bool:
        return self._states is None

    def set(self, **values: Any) -> "Explorer[State]":
        """Move controls from code, and wait for the final picture."""
        with self._without_drawing():
            self._move(values)
        self._restart(math.inf)
        return self

    def preset(self, name: str) -> "Explorer[State]":
        return self.set(**self._defaults_with(self.presets[name]))

    @contextmanager
    def as_one_move(self) -> Iterator[None]:
        """Change several controls in a `with` block. The picture is redrawn once, at its end."""
        with self._without_drawing():
            yield
        self._on_move()

    def when_settled(self, listener: Callable[[], None]) -> None:
        """Call `listener` after each move, once its final picture or its error is shown."""
        self._listeners.append(listener)

    def pause(self) -> None:
        for control in self.controls.values():
            control.pause()

    def still(self) -> Still:
        """The final picture for the present values, with its caption."""
        if not self.settled:
            self.set()
        if self.error:
            image, caption = self.picture.surface.image(), error_report(self.error)
        else:
            image, caption = self.picture.render(self.state), self.caption(self.state)
        note = tr("This is a still. Run the cell to get the controls.")
        return Still(with_footnote(image, caption, note), self.title)

    def _repr_mimebundle_(self, **_: Any) -> Bundle:
        stop_when_run_again(self.pause)
        return with_still(self.widget, self.still())

    def _lay_out(self, columns: int) -> widgets.VBox:
        jumps = {**self.presets, RESET: {}}
        buttons = [button(tr(name), partial(self._jump, jumps[name])) for name in jumps]
        grid = widgets.GridBox(
            [control.view for control in self.controls.values()],
            layout={"grid_template_columns": f"repeat({columns}, minmax(0, 1fr))"},
        )
        rows = [
            grid.add_class("nn-controls"),
            self.screen.stage,
            self.screen.caption,
            widgets.HBox(buttons).add_class("nn-presets"),
        ]
        whole = widgets.VBox(rows).add_class("nn-explorer")
        height = self.picture.surface.height + 32 * math.ceil(len(self.controls) / columns)
        return whole.add_class("nn-tall") if height > 420 else whole  # enlarged less on a slide

    def _defaults_with(self, values: Mapping[str, Any]) -> dict[str, Any]:
        return {name: control.default for name, control in self.controls.items()} | dict(values)

    def _move(self, values: Mapping[str, Any]) -> None:
        if unknown := values.keys() - self.controls.keys():
            raise ValueError(f"No control is called {min(unknown)}. Use {list(self.controls)}.")
        for name, value in values.items():
            self.controls[name].widget.value = value

    @contextmanager
    def _without_drawing(self) -> Iterator[None]:
        self.pause()
        self._moving_several = True
        try:
            yield
        finally:
            self._moving_several = False

    def _jump(self, values: Mapping[str, Any]) -> None:
        with self.as_one_move():
            self._move(self._defaults_with(values))

    def _on_move(self, _change: object = None) -> None:
        if self._moving_several:
            return
        try:
            loop = asyncio.get_running_loop()
        except RuntimeError:  # outside a kernel, nothing would run the rest
            self._restart(math.inf)
            return
        self._restart(FIRST_SLICE)
        if not self.settled:
            self.screen.stage.add_class("nn-busy")
            self._task = loop.create_task(self._settle())

    def _restart(self, seconds: float) -> None:
        if self._task:
            self._task.cancel()
        self._states = self._all_states()
        self._advance(seconds, draw=True)

    def _all_states(self) -> Iterator[State]:
        result: Any = self.compute(**self.values)
        self._is_gradual = isgenerator(result)
        yield from result if self._is_gradual else [result]

    async def _settle(self) -> None:
        await asyncio.sleep(2 * BREATH)  # lets the first picture leave the kernel
        due = time.perf_counter() + REDRAW
        while not self.settled:
            draw = time.perf_counter() > due
            self._advance(SLICE, draw)
            if draw:
                due = time.perf_counter() + REDRAW
            await asyncio.sleep(BREATH / 2)

    def _advance(self, seconds: float, draw: bool) -> None:
        """Compute for about `seconds`. The final state is always drawn."""
        try:
            with numpy_on_one_thread():
                self._compute_until(time.perf_counter() + seconds)
                if (draw or self.settled) and self._is_undrawn:
                    self.screen.show(self.picture.render(self.state), self.caption(self.state))
                    self._is_undrawn = False
            self.error = None
        except Exception as error:  # raised from a widget's callback, it would show nowhere
            self.error, self._states = error, None
            self.pause()
            self.screen.show_error(error)
        if self.settled:
            self.screen.stage.remove_class("nn-busy")
            for listener in self._listeners:
                listener()

    def _compute_until(self, deadline: float) -> None:
        for state in self._states or ():
            self.state, self._is_undrawn = state, True
            # A plain function's one state is final, however long it took.
            if self._is_gradual and time.perf_counter() > deadline:
                return
        self._states = None
