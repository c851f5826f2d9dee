"""Hints, and solutions cut from nnlib's own source."""

import ast
import inspect
import re
from types import ModuleType

import nnlib
from nnlib.course.exercises.blocks import CALM, Block, code, folded, panel, paragraph
from nnlib.course.exercises.catalogue import exercise_named
from nnlib.course.exercises.hint_texts import HINTS
from nnlib.course.exercises.rebuilding import CORE
from nnlib.language import tr

# The core saves a copy of X this way. The result is that of forward(Theta, X).
_FORWARD_WITHOUT_A_COPY = re.compile(r"propagate\(Theta, input_layer\(X\)\)( *#.*)?")

_REMARK = re.compile(r'(?<=""")\S.*?(?=""")|(?<=  # )[^\n]+', re.DOTALL)


def remarks(name: str) -> list[str]:
    """A solution's docstrings and comments, which are translated like any other text."""
    return _REMARK.findall(_english_solution(name))


def solution(name: str) -> str:
    """nnlib's source for this step, with its private helpers and the imports that it needs."""
    return _REMARK.sub(lambda remark: tr(remark[0]), _english_solution(name))


def _english_solution(name: str) -> str:
    sources: dict[str, str] = {}
    imports: set[str] = set()
    public: set[str] = set()

    def collect(step: str) -> None:
        source = _plain_source(step)
        scope = CORE[step].__globals__
        for used in _names_read(source):
            if used in sources or used == step:
                continue
            if used in CORE and used in nnlib.__all__:
                public.add(used)
            elif used in CORE:
                collect(used)
            elif isinstance(scope.get(used), ModuleType):
                module = scope[used].__name__
                imports.add(f"import {module}" + f" as {used}" * (used != module))
            elif used in scope:
                imports.add(f"from {CORE[step].__module__} import {used}")
        sources[step] = source

    collect(exercise_named(name).name)
    lines = sorted(imports, reverse=True)
    if public:
        lines.append(f"from nnlib import {', '.join(sorted(public))}")
    return "\n\n\n".join(filter(None, ["\n".join(lines), *sources.values()])) + "\n"


def _plain_source(step: str) -> str:
    """The source with its comments, and without annotations in its signature."""
    source = _FORWARD_WITHOUT_A_COPY.sub("forward(Theta, X)", inspect.getsource(CORE[step]))
    definition = ast.parse(source).body[0]
    assert isinstance(definition, ast.FunctionDef)
    for argument in ast.walk(definition.args):
        if isinstance(argument, ast.arg):
            argument.annotation = None
    body = source.splitlines()[definition.body[0].lineno - 1 :]
    return "\n".join([f"def {step}({ast.unparse(definition.args)}):", *body])


def _names_read(source: str) -> list[str]:
    nodes = list(ast.walk(ast.parse(source)))
    names = [node for node in nodes if isinstance(node, ast.Name)]
    local = {node.id for node in names if isinstance(node.ctx, ast.Store)}
    local |= {node.arg for node in nodes if isinstance(node, ast.arg)}
    return [node.id for node in names if node.id not in local]


def hints(name: str) -> Block:
    """Each hint holds the next, folded. The solution is folded away below them."""
    texts = HINTS[exercise_named(name).name]
    nested: list[Block] = []
    for number, text in reversed(list(enumerate(texts, start=1))):
        label = tr("Hint {number} of {total}", number=number, total=len(texts))
        nested = [folded(label, [paragraph(tr(text)), *nested])]
    answer = folded(tr("The solution, as nnlib has it"), [code(solution(name).rstrip())])
    text = tr("Hints and the solution for {name}: open this notebook to unfold them.", name=name)
    return Block(text, panel(CALM, [*nested, answer]).html)
