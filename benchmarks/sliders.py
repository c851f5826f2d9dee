"""Key press to picture in real JupyterLab on a 2× screen, beside `interact`."""

import statistics
import tempfile
from collections.abc import Iterator
from pathlib import Path

import nbformat
import numpy as np
from nbformat.v4 import new_code_cell, new_notebook
from playwright.sync_api import ElementHandle

from benchmarks.timing import Row
from nnlib.course import explorers
from scripts.build_lessons import METADATA
from scripts.lab import Lab, open_lab
from scripts.lessons import ROOT
from scripts.pictures import having

PRESSES = 3
CONTROLS = ".noUi-target:not([disabled]) .noUi-handle, select, input[type=checkbox]"
SETUP = f"""
import sys
sys.path.append({str(ROOT)!r})
from nnlib.course import begin
begin()
"""
# The course is imported afresh, so that `interact` cannot reuse what the explorer has trained.
INTERACT = """
for name in [name for name in sys.modules if name.startswith(("nnlib.course", "benchmarks"))]:
    del sys.modules[name]
from benchmarks.interact import interact
"""
FLOOR = "benchmarks.blank"
# Times the last key, the first picture that answers the last move, and the last picture.
# A list's own pop-up hides its keys from the page, so F9 stands in for choosing the next entry.
WATCH = """() => {
    let lastMove, isAnswered;
    jupyterapp.shell.currentWidget.sessionContext.session.kernel.anyMessage.connect((_, {msg, direction}) => {
        if (direction === 'send') [lastMove, isAnswered] = [msg.header.msg_id, false];
        else if (msg.parent_header.msg_id === lastMove && (msg.buffers?.length || msg.content.data?.['image/png']))
            isAnswered ||= 'loading';
    });
    document.addEventListener('load', () => {
        window.lastPicture = performance.now();
        if (isAnswered === 'loading') [window.firstAnswer, isAnswered] = [lastPicture, true];
    }, true);
    document.addEventListener('keydown', ({key, target, timeStamp}) => {
        window.lastKey = timeStamp;
        if (key !== 'F9') return;
        target.selectedIndex = (target.selectedIndex + 1) % target.length;
        target.dispatchEvent(new Event('change', {bubbles: true}));
    }, true) }"""  # noqa: E501


def key_for(control: ElementHandle) -> str:
    """One that moves it: onwards while it can, so that no value is met twice."""
    return str(
        control.evaluate("""node => {
            const now = +node.ariaValueNow, low = +node.ariaValueMin, high = +node.ariaValueMax;
            if (node.type === 'checkbox') return 'Space';
            if (node.tagName === 'SELECT') return 'F9';
            if (!node.key || now === low || now === high)
                node.key = now - low < high - now ? 'ArrowRight' : 'ArrowLeft';
            return node.key }""")
    )


def wait_for_the_last_picture(lab: Lab) -> None:
    lab.wait_until_settled()
    while lab.page.evaluate("performance.now() - lastPicture") < 150:
        lab.wait_until_settled()


def press(lab: Lab, control: ElementHandle) -> tuple[float | None, float]:
    """The ms to the first picture, if the picture changes, and to the final one."""
    control.scroll_into_view_if_needed()
    first = lab.press(control, key_for(control), patience_ms=4000)
    wait_for_the_last_picture(lab)
    return first, lab.page.evaluate("lastPicture - lastKey")


def drag(lab: Lab, control: ElementHandle) -> list[float]:
    """The ms from the last of up to six quick moves to its first picture, and to its final one."""
    control.scroll_into_view_if_needed()
    control.focus()
    control.evaluate("node => delete node.key")  # so it heads for the far end
    key = key_for(control)
    for _ in range(6):
        lab.page.keyboard.press(key)
        lab.page.wait_for_timeout(30)
        if key_for(control) != key:
            break
    wait_for_the_last_picture(lab)
    return list(lab.page.evaluate("[firstAnswer - lastKey, lastPicture - lastKey]"))


def measure(lab: Lab, name: str, is_floor: bool) -> Iterator[Row]:
    controls = [lab.cells().nth(cell).locator(CONTROLS).filter(visible=True) for cell in (1, 2)]
    pairs = list(zip(*(side.element_handles() for side in controls), strict=True))
    pairs.sort(key=lambda pair: key_for(pair[0]) == "F9")  # a list may disable a slider
    medians: list[list[float]] = []
    retraining: list[list[float]] = []
    for pair in pairs:
        ours, theirs = zip(*[[press(lab, c) for c in pair] for _ in range(PRESSES)], strict=True)
        firsts = [[first for first, _ in side if first] for side in (ours, theirs)]
        if all(firsts):
            medians.append([statistics.median(side) for side in firsts])
        settling = statistics.median(final - (first or final) for first, final in ours)
        if (settling > 10 or is_floor) and not retraining and key_for(pair[0]).startswith("Arrow"):
            drags = [[drag(lab, control) for control in pair] for _ in range(PRESSES)]
            retraining = np.median(drags, axis=0).tolist()
    goal = None if is_floor else 0.2
    if medians:
        fast, slow = zip(*medians, strict=True)
        what = f"`{name}`, key press (slowest of {len(fast)}: {max(fast):.0f} ms)"
        yield Row(what, statistics.median(fast), "`interact`", statistics.median(slow), goal)
    if retraining:
        (first, final), (_, redrawn) = retraining
        what = f"`{name}`, lag after a drag (settled at {final:.0f} ms)"
        yield Row(what, first, "`interact`", redrawn, goal)


def playing(lab: Lab) -> Row:
    explorer = lab.explorers()[0]
    explorer.get_by_role("button", name="Reset").click()
    lab.wait_until_settled()
    explorer.get_by_role("button", name="Play").click()
    ms = lab.page.evaluate("""() => new Promise(resolve => {
        let pictures = 0;
        document.addEventListener('load', () => pictures++, true);
        setTimeout(() => resolve(4000 / pictures), 4000) })""")
    return Row("`playground`, between pictures in Play", ms, "20 a second", 50, goal=1)


def rows() -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as root, open_lab(Path(root), scale=2) as lab:
        for module in [FLOOR, *(f"{explorers.__name__}.{n}" for n in having("explore", explorers))]:
            name, load = module.rpartition(".")[2], f"from {module} import explore\n"
            sources = SETUP, f"{load}explore()", f"{INTERACT}{load}interact(explore)"
            cells = [new_code_cell(source) for source in sources]
            nbformat.write(new_notebook(cells=cells, metadata=METADATA), f"{root}/{name}.ipynb")
            lab.open(f"{name}.ipynb")
            lab.page.evaluate(WATCH)
            lab.run_all()
            yield from measure(lab, name, module == FLOOR)
            if name == "playground":
                yield playing(lab)
            lab.close()
