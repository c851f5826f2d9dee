"""The widgets that show an explorer's picture, its live text and its errors."""

import html
import io
import linecache
from functools import cache
from pathlib import Path
from traceback import walk_tb

import ipywidgets as widgets
from PIL import Image

from nnlib.course.still import Bundle, Still
from nnlib.language import tr

REDRAW = 0.15  # seconds between pictures while a computation goes on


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
        picture.save(file, "JPEG", quality=86)  # at 2×, text looks the same as in a far slower PNG
        self.image.value = file.getvalue()
        self.caption.value = html.escape(caption)
        self.error.value = ""

    def show_error(self, error: Exception) -> None:
        lead = tr("This picture could not be drawn. Move a control, or press Reset.")
        if _learners_line(error):
            lead = tr("Your function raised an error. Mend it, then run this cell again.")
        detail = html.escape(error_report(error))
        self.error.value = f'<div role="alert"><b>{lead}</b><pre>{detail}</pre></div>'
        self.caption.value = ""


def with_still(widget: widgets.Widget, still: Still) -> Bundle:
    """One output that is live in a running notebook, and is saved as `still`."""
    data, metadata = still._repr_mimebundle_()
    return widget._repr_mimebundle_() | data, metadata | {"nnlib": {"still": True}}


def error_report(error: Exception) -> str:
    return f"{_learners_line(error)}\n{type(error).__name__}: {error}".strip()


def _learners_line(error: Exception) -> str:
    lines = [
        linecache.getline(frame.f_code.co_filename, number).strip()
        for frame, number in walk_tb(error.__traceback__)
        if frame.f_globals.get("__name__") == "__main__"
    ]
    return lines[-1] if lines else ""
