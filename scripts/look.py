"""Run a lesson in real JupyterLab and save screenshots of its pages, explorers and slides."""

import argparse
import io
import shutil
import tempfile
from collections.abc import Iterator
from pathlib import Path

from PIL import Image

from nnlib.language import LANGUAGES
from scripts.deck import slides
from scripts.lab import WINDOW, Lab, open_lab
from scripts.lessons import edition, lessons

PAGE_HEIGHT = 1900


def pages(lab: Lab) -> Iterator[bytes]:
    lab.page.set_viewport_size(WINDOW | {"height": PAGE_HEIGHT})
    scroller = lab.page.locator(".jp-Notebook .jp-WindowedPanel-outer")
    height = lab.cells().evaluate_all("cells => cells.reduce((h, c) => h + c.offsetHeight, 0)")
    for top in range(0, height, PAGE_HEIGHT - 150):
        scroller.evaluate("(node, top) => { node.scrollTop = top }", top)
        lab.page.wait_for_timeout(300)
        yield scroller.screenshot()
    lab.page.set_viewport_size(WINDOW)


def explorer_states(lab: Lab) -> Iterator[bytes]:
    """Each preset, the reset, and then all sliders at their left ends and at their right ends."""
    lab.page.set_viewport_size(WINDOW | {"height": 1000})
    for explorer in lab.explorers():
        for preset in explorer.locator(".nn-presets button").all():
            preset.click()
            lab.wait_until_settled()
            yield explorer.screenshot()
        for key in ("Home", "End"):
            for handle in explorer.locator(".noUi-handle:visible").all():
                handle.press(key)
            lab.wait_until_settled()
            yield explorer.screenshot()
        explorer.locator(".nn-presets button").last.click()
    lab.page.set_viewport_size(WINDOW)


def slide_pictures(lab: Lab) -> Iterator[bytes]:
    for number, overflow in enumerate(slides(lab), 1):
        if overflow:
            print(f"slide {number} overflows by {overflow} pixels")
        yield lab.page.screenshot()


VIEWS = {"pages": (pages, 2), "explorers": (explorer_states, 6), "slides": (slide_pictures, 6)}


def save_sheets(shots: list[bytes], per_sheet: int, stem: Path) -> None:
    """Contact sheets, two screenshots wide."""
    for number, first in enumerate(range(0, len(shots), per_sheet), 1):
        images = [Image.open(io.BytesIO(shot)) for shot in shots[first : first + per_sheet]]
        width, height = (max(image.size[axis] for image in images) + 8 for axis in (0, 1))
        sheet = Image.new("RGB", (2 * width, (len(images) + 1) // 2 * height), "grey")
        for i, image in enumerate(images):
            sheet.paste(image, (i % 2 * width, i // 2 * height))
        file = stem.with_name(f"{stem.name}-{number}.png")
        sheet.save(file)
        print(file)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("prefix", help="such as 04")
    parser.add_argument("folder", type=Path, help="where the screenshots go")
    parser.add_argument("--only", choices=VIEWS, nargs="+", default=list(VIEWS))
    parser.add_argument("--language", choices=LANGUAGES, default="en")
    parser.add_argument("--dark", action="store_true")
    arguments = parser.parse_args()
    arguments.folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as root, open_lab(Path(root)) as lab:
        for lesson in lessons(arguments.prefix):
            shutil.copy(edition(lesson, arguments.language), root)
            lab.open(lesson.name)
            if arguments.dark:
                lab.command("apputils:change-theme", theme="JupyterLab Dark")
            lab.run_all()
            for name in arguments.only:
                shoot, per_sheet = VIEWS[name]
                stem = arguments.folder / f"{lesson.name[:2]}-{arguments.language}-{name}"
                save_sheets(list(shoot(lab)), per_sheet, stem)
            print(f"{lesson.name}: errors {lab.errors()}")
            lab.close()


if __name__ == "__main__":
    main()
