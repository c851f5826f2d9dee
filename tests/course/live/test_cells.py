from types import SimpleNamespace

import pytest
from IPython.core.events import EventManager, available_events

from nnlib.course.live import cells


@pytest.mark.parametrize(("cell", "stopped_by"), [("ours", "ours"), (None, "another")])
def test_the_hook_stops_the_animation_once_and_is_then_removed(monkeypatch, cell, stopped_by):
    shell = SimpleNamespace(get_parent=lambda: {"metadata": {"cellId": cell}})
    shell.events = EventManager(shell, available_events)
    monkeypatch.setattr(cells, "get_ipython", lambda: shell)
    stops = []
    for _ in range(2):  # a cell can show two explorers
        cells.stop_when_run_again(lambda: stops.append(running))
    for running in ("another", "ours", "ours"):
        shell.events.trigger("pre_run_cell", SimpleNamespace(cell_id=running))
    assert stops == [stopped_by] * 2
    assert shell.events.callbacks["pre_run_cell"] == []
