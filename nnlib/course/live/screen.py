"""The widgets that show an explorer's picture, its live text and its errors."""

import html
import io
from functools import cache
from pathlib import Path

import ipywidgets as widgets
from PIL import Image

from nnlib.language import tr


@cache
def _style() -> str:
    return f"<style>{Path(__file__).with_name('explorer.css').read_text(encoding='utf-8')}</style>"


class Screen:
    """Its size is fixed, and a new picture replaces the old in place, so nothing jumps."""

    def __init__(self, width: int, height: int) -> None:
        self.image = widgets.Image(format="jpeg", width=width, height=height)
        self.caption = widgets.HTML().add_class("nn-caption")
        self.error = widgets.HTML().add_class("nn-error")
        style = widgets.HTML(_style()).add_class("nn-style")
        self.stage = widgets.Box([self.image, self.error, style]).add_class("nn-stage")

    def show(self, picture: Image.Image, caption: str) -> None:
        file = io.BytesIO()
        picture.save(file, "JPEG", quality=88, subsampling=0)  # a tenth of PNG's time
        self.image.value = file.getvalue()
        self.caption.value = html.escape(caption)
        self.error.value = ""

    def show_error(self, error: Exception) -> None:
        lead = tr("This picture could not be drawn. Move a control, or press Reset.")
        detail = html.escape(describe(error))
        self.error.value = f'<div role="alert"><b>{lead}</b><pre>{detail}</pre></div>'
        self.caption.value = ""


def describe(error: Exception) -> str:
    return f"{type(error).__name__}: {error}"
