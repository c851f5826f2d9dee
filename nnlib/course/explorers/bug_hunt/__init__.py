"""Lesson 05: a map of where a gradient and the numerical one disagree, and bugs to find on it."""

from nnlib.course.explorers.bug_hunt.controls import examine, explore

__all__ = ["examine", "explore"]
