"""One colour for each symbol, through the whole course. The hues follow Okabe and Ito's set."""

from functools import cache

import numpy as np
from matplotlib.colors import to_rgb

from nnlib.arrays import Array

PAPER = "#ffffff"
INK = "#1f2933"
MUTED = "#5f6b7a"  # secondary text
FAINT = "#d5dae1"  # grid lines, and whatever is out of focus
STRIPE = "#eef0f3"  # behind every other column
WASH = "#f3f5f8"  # behind a panel
HIGHLIGHT = "#ffe27a"  # behind what the reader should look at now

ACTIVATION = "#00795c"  # a, h
ERROR = "#b5367f"  # δ
GRADIENT = "#54399e"  # Δ, D, tangents
POSITIVE = "#0072b2"  # weights; a negative one is also dashed, or carries its minus
NEGATIVE = "#c85200"
TRAINING = INK
VALIDATION = "#b07800"  # also dashed
PENALTY = "#3d9bd1"
PALE_RIGHT = "#e6f3ee"  # behind an answer
PALE_WRONG = "#f7d3e6"

_CLASS_COLOURS = (
    *(NEGATIVE, POSITIVE, "#009e73", "#cc79a7", "#e69f00"),
    *("#56b4e9", "#54399e", "#6b6b6b", "#8a6d1d", "#882255"),
)
_CLASS_MARKERS = "o^sDvPX*<>"

# Shades run from the lowest value to the highest.
Shades = tuple[str, ...]
PALE_SIGNED: Shades = ("#f0b088", PAPER, "#8cc0e2")  # to go under text or dots
ACTIVE: Shades = (PAPER, ACTIVATION)
GREYS: Shades = (PAPER, INK)
RIGHT_SHADES: Shades = (PAPER, "#8fd0bb")  # behind a count of answers
WRONG_SHADES: Shades = (PAPER, "#e9a3c8")
# A pixel has no room for a dash or a minus, so its sign is in its lightness as well as its hue.
WEIGHT_SHADES: Shades = ("#fff3dc", "#f2b877", "#999999", "#1f5c94", "#04182f")


def class_colour(k: int) -> str:
    return _CLASS_COLOURS[k % len(_CLASS_COLOURS)]


def class_marker(k: int) -> str:
    """Each time the colours repeat, the shapes move on by one, so 100 classes look different."""
    return _CLASS_MARKERS[(k + k // len(_CLASS_COLOURS)) % len(_CLASS_MARKERS)]


def sign_colour(value: float) -> str:
    return NEGATIVE if value < 0 else POSITIVE


@cache
def _table(shades: Shades) -> Array:
    stops, fine = np.linspace(0, 1, len(shades)), np.linspace(0, 1, 255)
    channels = np.array([to_rgb(shade) for shade in shades]).T
    table = np.column_stack([np.interp(fine, stops, channel) for channel in channels])
    return np.round(255 * table).astype(np.uint8)


def paint(values: Array, shades: Shades, low: float = 0, high: float = 1) -> Array:
    """The 8-bit RGB colour of each value."""
    places = np.clip((np.asarray(values) - low) * (254 / (high - low)), 0, 254)
    return _table(shades).take(np.rint(places).astype(int), axis=0)


def shade(value: float, shades: Shades, low: float = 0, high: float = 1) -> str:
    return "#" + paint(np.array([value]), shades, low, high).tobytes().hex()
