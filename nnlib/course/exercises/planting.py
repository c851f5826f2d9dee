"""Functions with a mistake planted in them, for bug hunts."""

from nnlib.course.exercises.catalogue import exercise_named
from nnlib.course.exercises.mistakes import MISTAKES, Mistake
from nnlib.course.exercises.rebuilding import fits, rebuild, with_signature_of
from nnlib.course.exercises.running import Function
from nnlib.language import tr


def mistakes_of(name: str) -> list[Mistake]:
    """The exercise's own mistakes that `with_mistake` can plant."""
    exercise_named(name)
    return [
        mistake
        for mistake in MISTAKES.values()
        if name in mistake.exercises and any(fits(form, name) for form in mistake.forms)
    ]


def with_mistake(name: str, id: str) -> Function:
    """nnlib's plain function `name`, with the step that the mistake changes swapped."""
    known = {mistake.id: mistake for mistake in mistakes_of(name)}
    if id not in known:
        raise ValueError(
            tr(
                "{id!r} cannot be planted in {name}. Choose from: {ids}.",
                id=id,
                name=name,
                ids=", ".join(known),
            )
        )
    form = next(form for form in known[id].forms if fits(form, name))
    return with_signature_of(name, rebuild(name, [form]))
