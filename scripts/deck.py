"""Steps through a lesson's slides in a `Lab`."""

from collections.abc import Iterator

from scripts.lab import Lab

_ACTIVE = "jupyterapp.shell.currentWidget.content.activeCellIndex"
_ON_SCREEN = "[...document.querySelectorAll('.jp-Cell.jp-deck-mod-onscreen')]"
_WHICH = f"{_ON_SCREEN}.map(cell => cell.dataset.windowedListIndex).join()"
_OVERFLOW = f"""Math.ceil(Math.max(0, ...{_ON_SCREEN}.flatMap(cell => [
    -cell.getBoundingClientRect().top,
    cell.getBoundingClientRect().bottom - innerHeight,
    ...[...cell.querySelectorAll('.cm-scroller, .jp-RenderedMarkdown, .jp-OutputArea-output')]
        .map(part => part.scrollWidth - part.clientWidth - 2)])))"""


def slides(lab: Lab) -> Iterator[int]:
    """Present the open notebook. At each slide, yields the pixels by which it overflows."""
    lab.page.evaluate(f"{_ACTIVE} = 0")
    lab.command("deck:start")
    lab.page.wait_for_timeout(1000)
    shown = active = None
    while active != (active := lab.page.evaluate(_ACTIVE)):  # Space stops at each cell of a slide
        if shown != (shown := lab.page.evaluate(_WHICH)):
            lab.page.wait_for_timeout(200)
            yield lab.page.evaluate(_OVERFLOW)
        lab.page.keyboard.press("Space")
        lab.page.wait_for_timeout(120)
    lab.command("deck:stop")
