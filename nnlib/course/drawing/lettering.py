"""Text as outlines, joined from cached glyphs.

matplotlib's own Text takes about a millisecond a label, and a frame may hold a hundred. Here
text is never parsed either, so a user's `$` stays a dollar sign.
"""

import re
import unicodedata
import warnings
from functools import cache, lru_cache
from pathlib import Path as FilePath
from typing import NamedTuple

import matplotlib
import numpy as np
from matplotlib.font_manager import FontProperties, get_font
from matplotlib.path import Path
from matplotlib.textpath import text_to_path

from nnlib.arrays import Array

_DEJAVU = FilePath(matplotlib.get_data_path()) / "fonts" / "ttf"
CHINESE_FONT = FilePath(__file__).parents[1] / "fonts" / "NotoSansSC-subset.otf"
CAPITAL_HEIGHT = 0.73
_SCRIPT_SIZE = 0.72  # larger than the font's own ⁽²⁾ and ₁₂, which cannot be read on a projector
_SCRIPT_RISE = {"<super>": 0.42, "<sub>": -0.22}
_WORD = re.compile(r"[\u3000-\u9fff][，。；：、！？）”]*\s*|[^\s\u3000-\u9fff]+\s*|\s+")


class Outline(NamedTuple):
    """At a font size of 1, starting from the origin."""

    path: Path
    width: float


@cache
def _glyph(character: str, bold: bool) -> tuple[Array, Array, float]:
    files = _DEJAVU / ("DejaVuSans-Bold.ttf" if bold else "DejaVuSans.ttf"), CHINESE_FONT
    file = next((each for each in files if get_font(each).get_char_index(ord(character))), None)
    if file is None:
        warnings.warn(f"Glyph {character!r} is missing from the course's fonts.", stacklevel=2)
        return _glyph("□", bold)
    size = text_to_path.FONT_SCALE
    vertices, codes = text_to_path.get_text_path(FontProperties(fname=file), character)
    font = get_font(file)
    font.set_size(size, 72)
    advance = font.load_char(ord(character)).linearHoriAdvance / 65536
    return np.reshape(vertices, (-1, 2)) / size, np.array(codes, Path.code_type), advance / size


@cache
def _script(character: str) -> tuple[str, float]:
    """The plain form of a character, and how far it is raised: ² is 2, raised."""
    kind, *codes = unicodedata.decomposition(character).split() or [""]
    if kind in _SCRIPT_RISE and len(codes) == 1:
        return chr(int(codes[0], 16)), _SCRIPT_RISE[kind]
    return (" " if character.isspace() else character), 0.0


@lru_cache(maxsize=4096)
def outline(text: str, bold: bool = False) -> Outline:
    all_vertices, all_codes = [np.empty((0, 2))], [np.empty(0, Path.code_type)]
    end = 0.0
    reached: dict[float, float] = {}  # a superscript and a subscript stack on the same letter
    for character in text:
        plain, rise = _script(character)
        vertices, codes, advance = _glyph(plain, bold)
        scale = _SCRIPT_SIZE if rise else 1
        x = reached.get(rise, reached.get(0.0, 0.0)) if rise else end
        all_vertices.append(vertices * scale + (x, rise))
        all_codes.append(codes)
        reached = {**(reached if rise else {}), rise: x + advance * scale}
        end = max(end, reached[rise])
    return Outline(Path(np.concatenate(all_vertices), np.concatenate(all_codes)), end)


def text_width(text: str, size: float, bold: bool = False) -> float:
    return outline(text, bold).width * size


def shorten(text: str, width: float, size: float) -> str:
    """`text`, cut with an ellipsis if it is wider than `width`. For names that users give."""
    shown = text[:100]
    while len(shown) > 1 and text_width(shown, size) > width:
        shown = shown[:-2] + "…"
    return shown


def wrap(text: str, width: float, size: float) -> list[str]:
    """Lines no wider than `width`, broken at spaces or between Chinese characters."""
    lines, used = [""], 0.0
    for word in _WORD.findall(text):
        if lines[-1] and used + text_width(word.rstrip(), size) > width:
            lines.append("")
            used = 0.0
        lines[-1] += word
        used += text_width(word, size)
    return [line.rstrip() for line in lines]
