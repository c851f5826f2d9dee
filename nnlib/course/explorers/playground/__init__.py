"""Lesson 09: any small network on any data, with the lines of nnlib that repeat the run."""

from nnlib.course.explorers.playground.controls import Playground, explore

__all__ = ["Playground", "explore"]
