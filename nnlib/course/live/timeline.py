"""A step slider with Back, Step and Play."""

import asyncio
import time
from collections.abc import Callable

import ipywidgets as widgets

from nnlib.course.live.controls import Control, button
from nnlib.language import tr

BREATH = 0.006  # seconds between frames in which the kernel can hear the controls


class Timeline(Control):
    """Play only moves the slider, so the picture always depends on the controls alone."""

    def __init__(
        self,
        label: str,
        last: int,
        value: int = 0,
        stride: int = 1,
        per_second: float = 30,
        rewind: bool = False,
    ) -> None:
        position = widgets.IntSlider(description=label, max=last, value=value, step=stride)
        self.play_button = button(tr("Play"), lambda: self.pause() if self.playing else self.play())
        back, on = button(tr("Back"), lambda: self.step(-1)), button(tr("Step"), self.step)
        to_start = [button(tr("Rewind"), lambda: self.step(-last))] if rewind else []
        row = widgets.HBox([position, *to_start, back, on, self.play_button])
        super().__init__(position, row.add_class("nn-timeline"))
        self.is_ready: Callable[[], bool] = lambda: True  # for the next frame
        self._period = 1 / per_second
        self._task: asyncio.Task[None] | None = None
        self._labels = tr("Play"), tr("Pause")

    @property
    def playing(self) -> bool:
        return self._task is not None

    def step(self, strides: int = 1) -> None:
        self.pause()
        self.widget.value += strides * self.widget.step

    def play(self) -> None:
        self.pause()
        self._task = asyncio.get_running_loop().create_task(self._advance())
        self.play_button.description = self._labels[1]

    def pause(self) -> None:
        if self._task:
            self._task.cancel()
        self._task = None
        self.play_button.description = self._labels[0]

    async def _advance(self) -> None:
        position = self.widget
        value = 0 if position.value == position.max else position.value + position.step
        while True:
            started = time.perf_counter()
            position.value = value
            if position.value == position.max:
                return self.pause()
            await asyncio.sleep(max(started + self._period - time.perf_counter(), BREATH))
            while not self.is_ready():
                await asyncio.sleep(BREATH)
            value = position.value + position.step
