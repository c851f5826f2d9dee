"""Key press to picture in real JupyterLab on a 2× screen, beside `interact`."""

import statistics
import tempfile
from collections.abc import Iterator
from pathlib import Path

import nbformat
from nbformat.v4 import new_code_cell, new_notebook
from playwright.sync_api import Locator

from benchmarks.timing import Row
from nnlib.course import explorers
from scripts.build_lessons import METADATA
from scripts.lab import Lab, open_lab
from scripts.lessons import ROOT
from scripts.pictures import having

PRESSES = 3
CONTROLS = ".noUi-handle:visible, select:visible, input[type=checkbox]:visible"
SETUP = f"""
import sys
sys.path.append({str(ROOT)!r})
from benchmarks.interact import interact
from nnlib.course import begin
begin()
"""
WATCH = """() => {
    document.addEventListener('keydown', event => { window.lastKey = event.timeStamp }, true);
    document.addEventListener('load', () => { window.lastPicture = performance.now() }, true) }"""


def key_for(control: Locator) -> str:
    """One that moves it: onwards while it can, so that no value is met twice."""
    return str(
        control.evaluate("""node => {
            const now = +node.ariaValueNow, low = +node.ariaValueMin, high = +node.ariaValueMax;
            if (node.type === 'checkbox') return 'Space';
            if (node.tagName === 'SELECT')
                return node.selectedIndex + 1 < node.length ? 'ArrowDown' : 'ArrowUp';
            if (!node.key || now === low || now === high)
                node.key = now - low < high - now ? 'ArrowRight' : 'ArrowLeft';
            return node.key }""")
    )


def press(lab: Lab, control: Locator) -> tuple[float | None, float]:
    """The ms to the first picture, if the picture changes, and to the final one."""
    control.scroll_into_view_if_needed()
    first = lab.press(control, key_for(control), patience_ms=3000)
    return first, lag(lab)


def lag(lab: Lab) -> float:
    lab.wait_until_settled()
    while lab.page.evaluate("performance.now() - lastPicture") < 150:
        lab.wait_until_settled()
    return float(lab.page.evaluate("lastPicture - lastKey"))


def drag(lab: Lab, control: Locator) -> float:
    """The ms from the last of six quick moves to the final picture."""
    control.scroll_into_view_if_needed()
    control.focus()
    for _ in range(6):
        lab.page.keyboard.press(key_for(control))
        lab.page.wait_for_timeout(30)
    return lag(lab)


def measure(lab: Lab, name: str) -> Iterator[Row]:
    sides = [lab.cells().nth(cell).locator(".jp-OutputArea").first for cell in (1, 2)]
    pairs = list(zip(*(side.locator(CONTROLS).all() for side in sides), strict=True))
    medians, settling = [], []
    for pair in pairs:
        ours, theirs = zip(*[[press(lab, c) for c in pair] for _ in range(PRESSES)], strict=True)
        firsts = [[first for first, _ in side if first] for side in (ours, theirs)]
        if all(firsts):
            medians.append([statistics.median(side) for side in firsts])
        if pair[0].get_attribute("role") == "slider":
            settling.append((statistics.median(final for _, final in ours), pair))
    if medians:
        fast, slow = zip(*medians, strict=True)
        what = f"`{name}`, {len(fast)} controls, the slowest {max(fast):.0f} ms"
        yield Row(what, statistics.median(fast), "`interact`", statistics.median(slow), goal=0.2)
    final, pair = max(settling, key=lambda each: each[0], default=(0, ()))
    if final > 100:  # it retrains
        dragged, redrawn = (drag(lab, control) for control in pair)
        yield Row(f"`{name}`, final picture after a drag", dragged, "`interact`", redrawn, goal=0.2)


def rows() -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as root, open_lab(Path(root), scale=2) as lab:
        for name in having("explore", explorers):
            setup = f"{SETUP}from nnlib.course.explorers.{name} import explore"
            cells = [new_code_cell(source) for source in (setup, "explore()", "interact(explore)")]
            nbformat.write(new_notebook(cells=cells, metadata=METADATA), f"{root}/{name}.ipynb")
            lab.open(f"{name}.ipynb")
            lab.page.evaluate(WATCH)
            lab.run_all()
            yield from measure(lab, name)
            lab.close()
