"""Pictures as they are saved in a notebook: small PNGs with alt text."""

import base64
import io
from dataclasses import dataclass
from typing import Any

from PIL import Image

from nnlib.course.drawing.lettering import wrap
from nnlib.course.drawing.palette import INK, MUTED
from nnlib.course.drawing.picture import Sheet
from nnlib.course.drawing.surface import SHARPNESS

Bundle = tuple[dict[str, Any], dict[str, Any]]


@dataclass(frozen=True)
class Still:
    """A picture that displays itself. `alt` stands in for it wherever it cannot be seen."""

    image: Image.Image
    alt: str

    def png(self) -> bytes:
        file = io.BytesIO()
        few_colours = self.image.convert("RGB").quantize(128, Image.Quantize.MAXCOVERAGE)
        few_colours.save(file, "PNG")
        return file.getvalue()

    def _repr_mimebundle_(self, **_: Any) -> Bundle:
        data = {"image/png": base64.b64encode(self.png()).decode(), "text/plain": self.alt}
        return data, {"image/png": {"width": self.image.width // SHARPNESS, "alt": self.alt}}


class Drawing(Sheet):
    """A sheet that is drawn once and displays itself."""

    def __init__(self, alt: str, height: int) -> None:
        super().__init__(height)
        self.alt = alt

    def still(self) -> Still:
        return Still(self.surface.image(), self.alt)

    def _repr_mimebundle_(self, **_: Any) -> Bundle:
        return self.still()._repr_mimebundle_()


def with_footnote(image: Image.Image, caption: str, note: str) -> Image.Image:
    width = image.width // SHARPNESS
    top = 14 + 19 * len(wrap(caption, width - 20, 13))
    sheet = Sheet(top + 18 * len(wrap(note, width - 20, 12)), width)
    sheet.page.paragraph(10, 12, width - 20, caption, INK, 13)
    sheet.page.paragraph(10, top, width - 20, note, MUTED, 12)
    below = sheet.surface.image()
    whole = Image.new("RGB", (image.width, image.height + below.height))
    whole.paste(image)
    whole.paste(below, (0, image.height))
    return whole


def show(alt: str) -> None:
    """Use in place of `plt.show()`. `alt` says in a sentence what the figure shows."""
    from IPython.display import display
    from matplotlib import pyplot

    file = io.BytesIO()
    pyplot.savefig(file, format="png", dpi=96 * SHARPNESS)
    pyplot.close()
    display(Still(Image.open(file), alt))
