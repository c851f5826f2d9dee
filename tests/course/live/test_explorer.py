import asyncio
import time

import pytest

from nnlib.course.drawing.picture import Picture
from nnlib.course.live import Explorer, Timeline, slider


class Recorder(Picture):
    def __init__(self):
        super().__init__(40, 200)
        self.drawn = []

    def draw(self, state):
        self.drawn.append(state)
        self.page.text(100, 20, str(state))


def explorer_of(compute, **controls):
    controls = controls or {"n": slider("n", 0, 9, 1)}
    return Explorer("A test", compute, Recorder(), str, controls, {"Seven": {"n": 7}})


def slowly(n):
    for stage in range(8):
        time.sleep(0.005)
        yield n, stage


async def until(condition):
    async with asyncio.timeout(30):
        while not condition():
            await asyncio.sleep(0.005)


def test_a_move_shows_a_rough_picture_at_once_and_overtakes_the_last():
    async def drag():
        explorer = explorer_of(slowly)
        explorer.picture.drawn.clear()
        for explorer.controls["n"].widget.value in (2, 3, 4):
            assert not explorer.settled
        await until(lambda: explorer.settled)
        return explorer.picture.drawn

    drawn = asyncio.run(drag())
    assert drawn[:3] == [(2, 0), (3, 0), (4, 0)] and drawn[-1] == (4, 7)
    assert {n for n, _ in drawn[3:]} == {4}


def test_an_error_is_shown_in_place_as_text_and_clears_on_the_next_move():
    def fragile(n):
        if n == 2:
            raise ValueError("<b>broken</b>")
        return n

    explorer = explorer_of(fragile)
    explorer.controls["n"].widget.value = 2
    assert "ValueError: &lt;b&gt;broken" in explorer.screen.error.value
    assert explorer.still().alt == "A test"
    explorer.controls["n"].widget.value = 3
    assert (explorer.error, explorer.screen.error.value, explorer.state) == (None, "", 3)


def test_a_caption_stays_text():
    assert explorer_of(lambda n: "<i>").screen.caption.value == "&lt;i&gt;"


def test_preset_and_reset_buttons_move_the_controls_and_draw_once():
    explorer = explorer_of(lambda n, k: (n, k), n=slider("n", 0, 9, 1), k=slider("k", 0, 9, 1))
    seven, reset = explorer.widget.children[-1].children
    explorer.set(k=5)
    seven.click()
    reset.click()
    assert explorer.picture.drawn == [(1, 1), (1, 5), (7, 1), (1, 1)]


def test_play_shows_every_step_and_stops_at_the_end():
    async def play():
        timeline = Timeline("n", 6, value=6, stride=2, per_second=1000)
        explorer = explorer_of(lambda n: n, n=timeline)
        timeline.play_button.click()
        assert timeline.play_button.description == "Pause"
        await until(lambda: not timeline.playing)
        assert timeline.play_button.description == "Play"
        return explorer.picture.drawn

    assert asyncio.run(play()) == [6, 0, 2, 4, 6]


def test_an_unknown_control_is_refused_with_the_names_that_exist():
    with pytest.raises(ValueError, match=r"called m\. Use \['n'\]"):
        explorer_of(lambda n: n).set(m=1)


def test_an_error_in_the_learners_function_shows_their_line():
    def backprop(n):
        return n / 0

    theirs = type(backprop)(backprop.__code__, {"__name__": "__main__"})
    shown = explorer_of(theirs).screen.error.value
    assert "Your function" in shown and "return n / 0" in shown


def test_several_changes_as_one_move_are_drawn_and_reported_once():
    explorer = explorer_of(lambda n, k: (n, k), n=slider("n", 0, 9, 1), k=slider("k", 0, 9, 1))
    reported = []
    explorer.when_settled(lambda: reported.append(explorer.state))
    with explorer.as_one_move():
        for control in explorer.controls.values():
            control.widget.value = 4
    assert explorer.picture.drawn[1:] == reported == [(4, 4)]


def test_a_slow_plain_function_is_settled_by_its_first_picture():
    async def move():
        explorer = explorer_of(lambda n: list(slowly(n)))
        explorer.controls["n"].widget.value = 2
        return explorer.settled

    assert asyncio.run(move())
