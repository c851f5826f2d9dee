"""What a lesson's first cell sets up: the language, and the look of figures, numbers and slides."""

from pathlib import Path

import matplotlib
import numpy as np
from IPython.display import display
from matplotlib import font_manager
from matplotlib.rcsetup import cycler

from nnlib.course.drawing import palette
from nnlib.course.drawing.lettering import CHINESE_FONT
from nnlib.language import set_language, tr


def begin(language: str = "en") -> None:
    set_language(language)
    np.set_printoptions(precision=3, suppress=True, linewidth=100, legacy="1.25")  # no np.float64()
    font_manager.fontManager.addfont(CHINESE_FONT)
    matplotlib.rcParams.update(
        {
            "font.family": ["DejaVu Sans", font_manager.get_font(CHINESE_FONT).family_name],
            "font.size": 10.5,
            "figure.figsize": (7, 3),
            "figure.constrained_layout.use": True,
            "axes.titlesize": 11,
            "axes.spines.top": False,
            "axes.spines.right": False,
            "axes.prop_cycle": cycler(
                color=[palette.INK, palette.POSITIVE, palette.NEGATIVE, palette.ACTIVATION]
            ),
            "lines.linewidth": 2,
            "legend.frameon": False,
        }
    )
    style = Path(__file__).with_name("lesson.css").read_text(encoding="utf-8")
    ready = tr("Ready. Press Shift+Enter to run each cell in turn.")
    display({"text/html": f"<style>{style}</style>{ready}", "text/plain": ready}, raw=True)
