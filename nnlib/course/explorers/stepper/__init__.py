"""Lesson 04: backpropagation one step at a time, as a diagram, as matrices and as a formula."""

from nnlib.course.explorers.stepper.controls import explore

__all__ = ["explore"]
