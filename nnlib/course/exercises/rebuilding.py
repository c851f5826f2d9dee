"""Copies of functions in which some names mean something else. The originals are not touched."""

from collections.abc import Iterable, Iterator
from functools import cache, partial
from inspect import signature
from types import CellType, CodeType, FunctionType
from typing import Any

from nnlib import gradients, network, numerical, weights
from nnlib.course.exercises.mistakes import Form
from nnlib.course.exercises.running import Function

CORE: dict[str, FunctionType] = {
    name: function
    for module in (network, gradients, weights, numerical)
    for name, function in vars(module).items()
    if isinstance(function, FunctionType) and function.__module__ == module.__name__
}


def codes_in(code: CodeType) -> Iterator[CodeType]:
    """A function's code, and that of the comprehensions and functions inside it."""
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from codes_in(constant)


def copy_into(function: FunctionType, namespace: dict[str, Any]) -> FunctionType:
    """The same code, looking up its global and enclosed names in `namespace`."""
    cells = zip(function.__code__.co_freevars, function.__closure__ or (), strict=True)
    closure = tuple(CellType(namespace[name]) if name in namespace else c for name, c in cells)
    copy = FunctionType(function.__code__, namespace, None, function.__defaults__, closure)
    copy.__kwdefaults__ = function.__kwdefaults__
    return copy


@cache
def steps_of(name: str) -> frozenset[str]:
    """The functions of the core that this one runs, itself included."""
    called = {each for code in codes_in(CORE[name].__code__) for each in code.co_names}
    return frozenset({name}.union(*(steps_of(step) for step in called & CORE.keys() - {name})))


def fits(form: Form, name: str) -> bool:
    return form.only_in in (None, name) and not steps_of(name).isdisjoint(form.steps)


def rebuild(name: str, forms: Iterable[Form]) -> Function:
    """nnlib's function with the steps of `forms` swapped in, each wrapped round the one before."""
    namespace = dict(_core_globals(name))
    namespace |= {step: copy_into(CORE[step], namespace) for step in steps_of(name)}
    namespace["input_layer"] = lambda X: namespace["add_bias_unit"](X.T)
    for form in forms:
        for step in steps_of(name).intersection(form.steps):
            namespace[step] = partial(form.steps[step], namespace[step])
    return namespace[name]


@cache
def _core_globals(name: str) -> dict[str, Any]:
    return {key: value for step in steps_of(name) for key, value in CORE[step].__globals__.items()}


def with_signature_of(name: str, function: Function) -> Function:
    """`function`, taking its arguments by keyword and by default as nnlib's `name` does."""
    parameters = signature(CORE[name])

    def named(*arguments: Any, **keywords: Any) -> Any:
        bound = parameters.bind(*arguments, **keywords)
        bound.apply_defaults()
        return function(*bound.args)

    named.__name__ = named.__qualname__ = name
    named.__signature__ = parameters  # type: ignore[attr-defined]
    return named
