"""Stops an animation when its cell is run again. Nothing in Jupyter does that by itself."""

from collections.abc import Callable
from typing import Any

from IPython import get_ipython


def stop_when_run_again(stop: Callable[[], None]) -> None:
    """Call `stop` when the present cell is next run, or any cell if the front end names none."""
    shell: Any = get_ipython()
    if not hasattr(shell, "get_parent"):
        return
    cell = shell.get_parent().get("metadata", {}).get("cellId")

    def on_run(info: Any) -> None:
        if cell is None or info.cell_id == cell:
            shell.events.unregister("pre_run_cell", on_run)
            stop()

    shell.events.register("pre_run_cell", on_run)
