"""What a learner's function is made of: is it begun, what does it read, and whom does it call?"""

import dis
import sys
from collections.abc import Iterator
from contextlib import suppress
from types import FrameType, FunctionType, TracebackType
from typing import Any

from nnlib.course.exercises.catalogue import Exercise
from nnlib.course.exercises.rebuilding import CORE, codes_in, copy_into
from nnlib.course.exercises.running import Function, run

_DO_NOTHING = {"RESUME", "NOP", "POP_TOP", "RETURN_VALUE"}


def is_attempted(function: Function) -> bool:
    """False for a body of only a docstring, `...`, `pass` or `raise NotImplementedError`."""
    if not isinstance(function, FunctionType):
        return True
    steps = [step for step in dis.get_instructions(function) if step.opname not in _DO_NOTHING]
    if steps and steps[0].argval == "NotImplementedError":
        return False
    return not all("CONST" in step.opname and step.argval in (None, ...) for step in steps)


def _outside_names(function: FunctionType) -> Iterator[tuple[str, Any]]:
    for code in codes_in(function.__code__):
        for step in dis.get_instructions(code):
            if step.opname == "LOAD_GLOBAL" and step.argval in function.__globals__:
                yield step.argval, function.__globals__[step.argval]
    for name, cell in zip(function.__code__.co_freevars, function.__closure__ or (), strict=True):
        with suppress(ValueError):  # the cell is still empty
            yield name, cell.cell_contents


def _is_beside(value: Any, function: FunctionType) -> bool:
    return isinstance(value, FunctionType) and value.__globals__ is function.__globals__


def surroundings(function: Function) -> dict[str, Any]:
    """The notebook's names that the function uses, itself or through the learner's helpers."""
    if not isinstance(function, FunctionType) or is_nnlibs(function):
        return {}
    found: dict[str, Any] = {}
    waiting = [function]
    while waiting:
        for name, value in _outside_names(waiting.pop()):
            if name not in found:
                found[name] = value
                if _is_beside(value, function):
                    waiting.append(value)
    return found


def is_nnlibs(function: Function) -> bool:
    return str(getattr(function, "__module__", "")).split(".")[0] == "nnlib"


def is_learners(frame: FrameType) -> bool:
    package = str(frame.f_globals.get("__name__")).split(".")[0]
    return package not in {"nnlib", "numpy", "scipy", *sys.stdlib_module_names}


def from_learners_code(traceback: TracebackType | None) -> TracebackType | None:
    while traceback and not is_learners(traceback.tb_frame):
        traceback = traceback.tb_next
    return traceback


def rebound(function: Function, used: dict[str, Any], replacements: dict[str, Any]) -> Function:
    """A copy of the function and its helpers, in which some of the `used` names are replaced."""
    assert isinstance(function, FunctionType)
    namespace = used | replacements
    for name in used.keys() - replacements.keys():
        if _is_beside(used[name], function):
            namespace[name] = copy_into(used[name], namespace)
    return copy_into(function, namespace)


def delegates(exercise: Exercise, function: Function) -> bool:
    """Whether nnlib's own code for this step runs, by whatever name or route it is reached."""
    steps = [CORE[name] for name in (exercise.name, *exercise.also_the_step)]
    homes = {id(step.__code__): step.__globals__ for step in steps}
    entered = []

    def watch(frame: FrameType, event: str, _: Any) -> None:
        if event == "call" and homes.get(id(frame.f_code)) is frame.f_globals:
            entered.append(True)

    def watched(*arguments: Any) -> None:
        before = sys.getprofile()
        sys.setprofile(watch)
        try:
            function(*arguments)
        finally:
            sys.setprofile(before)

    for case in (exercise.cases[0], exercise.cases[-1]):
        run(watched, case.arguments)
    return bool(entered)
