"""Every mistake that the checker names."""

from nnlib.course.exercises.mistakes import backward, costs, forward, general, penalties, vectors
from nnlib.course.exercises.mistakes.model import Form, Mistake
from nnlib.language import tr

__all__ = ["MISTAKES", "Form", "Mistake", "mistake_title"]

MISTAKES: dict[str, Mistake] = {
    mistake.id: mistake
    for module in (general, forward, costs, backward, penalties, vectors)
    for mistake in module.MISTAKES
}


def mistake_title(id: str) -> str:
    """The short title in the current language, or the id itself if no mistake has it."""
    return tr(MISTAKES[id].title) if id in MISTAKES else id
