"""Exercises, and the checker that names the mistake. docs/checker.md says how it works."""

from nnlib.course.exercises.catalogue import EXERCISES
from nnlib.course.exercises.mistakes import MISTAKES, Mistake, mistake_title
from nnlib.course.exercises.planting import mistakes_of, with_mistake
from nnlib.course.exercises.session import check, mine, progress, whose
from nnlib.course.exercises.solutions import hints, solution
from nnlib.course.exercises.verdict import Verdict

__all__ = [
    "EXERCISES",
    "MISTAKES",
    "Mistake",
    "Verdict",
    "check",
    "hints",
    "mine",
    "mistake_title",
    "mistakes_of",
    "progress",
    "solution",
    "whose",
    "with_mistake",
]
