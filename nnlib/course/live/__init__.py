"""Live figures: controls, a picture and a line of text that keep in step."""

from nnlib.course.live.controls import Control, choice, ladder, slider, switch
from nnlib.course.live.explorer import Explorer
from nnlib.course.live.timeline import Timeline

__all__ = ["Control", "Explorer", "Timeline", "choice", "ladder", "slider", "switch"]
