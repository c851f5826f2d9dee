"""Change right answers mechanically. An oracle on other inputs says which changes matter."""

import ast
import warnings
from copy import deepcopy
from inspect import signature
from textwrap import dedent

import numpy as np
import pytest

import nnlib as nn
from nnlib.course.exercises import check
from tests.course.exercises.answers import RIGHT, define

SWAPS = {
    ast.Add: ast.Sub,
    ast.Sub: ast.Add,
    ast.Mult: ast.Div,
    ast.Div: ast.Mult,
    ast.MatMult: ast.Mult,
    ast.Pow: ast.Mult,
}


def changes(node):
    if isinstance(node, ast.BinOp):
        yield ast.BinOp(node.left, SWAPS[type(node.op)](), node.right)
        yield from (node.left, node.right)
    elif isinstance(node, ast.AugAssign):
        yield ast.AugAssign(node.target, SWAPS[type(node.op)](), node.value)
        yield ast.Assign([node.target], node.value, lineno=0)
    elif isinstance(node, ast.UnaryOp):
        yield node.operand
    elif isinstance(node, ast.Attribute) and node.attr == "T":
        yield node.value
    elif isinstance(node, ast.Constant) and type(node.value) is int:
        yield from (ast.Constant(node.value + 1), ast.Constant(node.value - 1))


class Replace(ast.NodeTransformer):
    def __init__(self, old, new):
        self.old, self.new = old, new

    def visit(self, node):
        return self.new if node is self.old else self.generic_visit(node)


def mutants(source):
    tree = ast.parse(dedent(source))
    for node in ast.walk(tree):
        for change in changes(node):
            copy, old, new = deepcopy((tree, node, change))
            yield ast.unparse(Replace(old, new).visit(copy))


def inputs(name):
    rng = np.random.default_rng(7)
    for sizes, m in (([4, 7, 3], 6), ([3, 5, 4, 6, 2], 9), ([5, 4], 2)):
        Theta, y = nn.random_weights(sizes, 1.0, rng), rng.integers(sizes[-1], size=m)
        known = {"Theta": Theta, "sizes": sizes, "theta": nn.unroll(Theta), "m": m, "lam": 0.7}
        known |= {"X": 3 * rng.normal(size=(m, sizes[0])), "y": y, "K": sizes[-1]}
        known |= {"Y": nn.one_hot(y, sizes[-1]), "z": rng.normal(size=(m, 3)), "rng": 5}
        known |= {"x": rng.normal(size=len(known["theta"]) - 1), "epsilon": 0.05}
        known |= {"J": lambda theta: float(np.sin(theta).sum() ** 2), "Theta_l": Theta[1]}
        known |= {"delta_next": rng.normal(size=(sizes[1], m))}
        known |= {"a_l": np.vstack([np.ones(m), rng.random((sizes[0], m))])}
        yield [known[parameter] for parameter in signature(getattr(nn, name)).parameters]


def alike(found, right):
    if isinstance(right, dict):
        return found.keys() == right.keys() and all(alike(found[l], right[l]) for l in right)
    if isinstance(right, tuple) and isinstance(right[0], dict | float):
        return all(map(alike, found, right))
    return np.shape(found) == np.shape(right) and np.allclose(found, right, rtol=1e-5)


def changes_the_result(mutant, original):
    for arguments in inputs(original.__name__):
        try:
            with warnings.catch_warnings(action="ignore"):
                found, right = mutant(*deepcopy(arguments)), original(*deepcopy(arguments))
                if original.__name__ == "forward":  # z⁽¹⁾ is no part of the answer
                    found, right = (({**z, 1: 0}, a) for z, a in (found, right))
                if not alike(found, right):
                    return True
        except Exception:
            return True
    return False


# Other numbers are a right answer to random_weights, and a column is a right θ. Those two have
# their own tests.
STYLES = [style for style in RIGHT if not style.startswith(("random_weights", "unroll/column"))]


@pytest.mark.parametrize("style", [style for style in STYLES if any(mutants(RIGHT[style]))])
def test_a_mutant_passes_only_if_it_leaves_the_result_alone(style):
    original, failed = define(RIGHT[style]), 0
    for source in mutants(RIGHT[style]):
        mutant = define(source)
        if check(mutant).passed:
            assert not changes_the_result(mutant, original), source
        else:
            failed += 1
    assert failed


def test_every_mutant_of_a_random_start_fails():
    passing = [source for source in mutants(RIGHT["random_weights"]) if check(define(source))]
    assert passing == []
