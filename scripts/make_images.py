"""Rebuild images/: the lessons' diagrams, and the README's pictures from real JupyterLab."""

import io
import re
import shutil
import tempfile
from pathlib import Path

import nbformat
from PIL import Image
from playwright.sync_api import Locator

from nnlib.course import diagrams
from nnlib.course.still import Still
from nnlib.language import LANGUAGES, set_language, tr
from scripts.lab import WINDOW, Lab, open_lab
from scripts.lessons import ROOT, edition, lessons
from scripts.pictures import having

IMAGES = ROOT / "images"
STEPS = range(11)  # one example: forwards, backwards, and into Δ
MISTAKEN = """def backprop(Theta, X, Y, lam=0.0):
    z, a = nn.forward(Theta, X)
    delta, D = a[len(a)] - Y.T, {}
    for l in reversed(Theta):
        D[l] = delta @ a[l].T / len(X)
        D[l][:, 1:] += lam * Theta[l][:, 1:]
        delta = nn.hidden_error(Theta[l], delta, a[l])
    return D"""


def photograph(part: Locator) -> Image.Image:
    return Image.open(io.BytesIO(part.screenshot())).convert("RGB")


def cell_with(lesson: Path, text: str) -> int:
    cells = nbformat.read(lesson, as_version=4).cells
    return next(index for index, cell in enumerate(cells) if re.search(text, cell.source))


def run(lab: Lab, root: str, prefix: str, language: str) -> Path:
    lesson = Path(shutil.copy(edition(lessons(prefix)[0], language), root))
    lab.open(lesson.name)
    lab.run_all()
    return lesson


def save_stepper(lab: Lab, lesson: Path, file: Path) -> None:
    stepper = lab.cells().nth(cell_with(lesson, r"stepper.explore\(\)$")).locator(".nn-explorer")
    frames = []
    for _ in STEPS:
        stepper.get_by_role("button", name=tr("Step"), exact=True).click()
        lab.wait_until_settled()
        frames.append(photograph(stepper))
    frames = frames[5:] + frames[:5]  # where it does not play, it shows a hidden unit's error
    colours = frames[0].quantize(255, Image.Quantize.MEDIANCUT)  # shared, so that none flickers
    frames = [frame.quantize(palette=colours, dither=Image.Dither.NONE) for frame in frames]
    frames[0].save(file, save_all=True, append_images=frames[1:], duration=1500, loop=0)


def save_verdict(lab: Lab, lesson: Path, file: Path) -> None:
    index = cell_with(lesson, r"check\(backprop\)")
    lab.run_cell(index, f"{MISTAKEN}\n\n\ncheck(backprop)")
    file.write_bytes(Still(photograph(lab.cells().nth(index)), "").png())


def main() -> None:
    (IMAGES / "diagrams").mkdir(parents=True, exist_ok=True)
    for name, diagram in having("diagram", diagrams).items():
        (IMAGES / "diagrams" / f"{name}.png").write_bytes(diagram().still().png())
    for language in LANGUAGES:
        set_language(language)
        with tempfile.TemporaryDirectory() as root, open_lab(Path(root), scale=2) as lab:
            lab.page.set_viewport_size(WINDOW | {"height": 1200})
            lesson = run(lab, root, "04", language)
            save_stepper(lab, lesson, IMAGES / f"stepper-{language}.gif")
            save_verdict(lab, lesson, IMAGES / f"verdict-{language}.png")


if __name__ == "__main__":
    main()
