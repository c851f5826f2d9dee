"""Mistakes on the way forward: the sigmoid, the bias unit, and classes."""

from itertools import product

import numpy as np

from nnlib.arrays import Array, Layers, Weights
from nnlib.course.exercises.mistakes.model import Mistake, Step, swap
from nnlib.language import later
from nnlib.network import hypothesis, sigmoid

Pass = tuple[Layers, Layers]


def _without_bias(layers: slice, counted: bool, top_row: Step) -> Step:
    """In `layers`, z has its bias only if `counted`, and `top_row` rewrites the stored a."""

    def propagate(right: Step, Theta: Weights, a_1: Array) -> Pass:
        chosen = sorted(Theta)[layers]
        Theta = {l: Theta[l].copy() for l in Theta}
        for l in chosen:
            Theta[l][:, 0] *= counted
        z, a = right(Theta, a_1)
        return z, a | {l: top_row(a[l]) for l in chosen}

    return propagate


def _zeroed(a_l: Array) -> Array:
    return np.vstack([0 * a_l[:1], a_l[1:]])


def _on_output(change: Step) -> Step:
    def forward(right: Step, Theta: Weights, X: Array) -> Pass:
        z, a = right(Theta, X)
        L = max(a)
        return z, a | {L: change(z[L], a[L])}

    return forward


def _one_last(right: Step, units: Array) -> Array:
    return np.roll(right(units), -1, axis=0)


def _input_rolled(shift: int) -> Step:
    return lambda right, Theta, a_1: right(Theta, np.roll(a_1, shift, axis=0))


_LAYERS = (slice(None), slice(1, None), slice(1))  # all, the hidden ones, the input
_BIASES = ((False, _zeroed), (False, lambda a: a[1:]), (False, np.copy), (True, lambda a: a[1:]))

MISTAKES = (
    Mistake(
        "sigmoid-sign",
        ("sigmoid",),
        later("The sign in the exponent"),
        later("Your sigmoid is a mirror image: it falls from 1 to 0 as z grows."),
        later("For a large z, g(z) is near 1. How big must the exponential be then?"),
        (swap(sigmoid=lambda right, z: right(-z)),),
    ),
    Mistake(
        "sigmoid-brackets",
        ("sigmoid",),
        later("Brackets are missing"),
        later("Python divides before it adds, so your sigmoid computes (1/1) + e⁻ᶻ."),
        later("How much of the expression belongs under the fraction bar?"),
        (swap(sigmoid=lambda right, z: 1 / right(z)),),
    ),
    Mistake(
        "scalar-only",
        ("sigmoid", "sigmoid_gradient"),
        later("Works for one number only"),
        later(
            "Your function takes one number and fails on an array. A network applies it to a "
            "whole layer at once. math.exp, float and if all want a single number."
        ),
        later("Which library has functions that work on every cell of an array?"),
    ),
    Mistake(
        "no-bias-unit",
        ("neuron", "forward"),
        later("The bias unit is missing"),
        later(
            "A layer goes without its bias unit a₀ = 1: it is left out, or it is 0. The first "
            "weight of each unit is its bias, and needs that 1 to multiply."
        ),
        later("A unit has one more weight than it has inputs. What does that weight multiply?"),
        (
            swap(neuron=lambda right, theta, x: right(np.r_[0, theta[1:]], x)),
            swap(neuron=lambda right, theta, x: right(np.r_[0, theta[:-1]], x)),
            *(swap(propagate=_without_bias(at, *how)) for at, how in product(_LAYERS, _BIASES)),
        ),
    ),
    Mistake(
        "bias-unit-last",
        ("neuron", "forward"),
        later("The bias unit comes last"),
        later("The 1 sits after the other units, so every weight meets the wrong input."),
        later("Which position holds the bias weight, and where must the 1 be to meet it?"),
        (
            swap(neuron=lambda right, theta, x: right(np.roll(theta, 1), x)),
            swap(add_bias_unit=_one_last),
            swap(propagate=_input_rolled(-1)),
            swap(add_bias_unit=_one_last, propagate=_input_rolled(1)),
        ),
    ),
    Mistake(
        "no-activation",
        ("neuron", "forward"),
        later("The sigmoid is not applied"),
        later("The weighted sum z is passed on as it is. An activation lies between 0 and 1."),
        later("What turns z into a, and does that happen for every unit?"),
        (
            swap(sigmoid=lambda right, z: z),
            swap(forward=_on_output(lambda z, a: z)),
            swap(sigmoid=lambda right, z: z, forward=_on_output(lambda z, a: sigmoid(z))),
        ),
    ),
    Mistake(
        "bias-unit-on-output",
        ("forward",),
        later("A bias unit on the output layer"),
        later("Your last layer has a row of ones on top, so h has one output too many."),
        later("A bias unit serves the next layer. Which layer has no next one?"),
        (
            swap(forward=_on_output(lambda z, a: np.insert(a, 0, 1, axis=0))),
            swap(forward=_on_output(lambda z, a: np.insert(a, len(a), 1, axis=0))),
        ),
    ),
    Mistake(
        "labels-from-one",
        ("one_hot", "predict"),
        later("Classes are counted from 1"),
        later("Every class is off by one. Octave counts from 1; here, classes count from 0."),
        later("Which column belongs to class 0?"),
        (
            swap(one_hot=lambda right, y, K: right((y - 1) % K, K)),
            swap(one_hot=lambda right, y, K: right(y - 1, K)),
            swap(one_hot=lambda right, y, K: np.eye(K)[y + 1]),
            swap(predict=lambda right, Theta, X: right(Theta, X) + 1),
        ),
    ),
    Mistake(
        "argmax-axis",
        ("predict",),
        later("The largest along the wrong axis"),
        later(
            "Your search for the largest output runs across the examples. Each example needs a "
            "search of its own, among its K outputs."
        ),
        later("What shape has the array that you search, and which of its axes has K entries?"),
        (
            swap(predict=lambda right, Theta, X: hypothesis(Theta, X).argmax(axis=0)),
            swap(predict=lambda right, Theta, X: hypothesis(Theta, X).argmax()),
            swap(predict=lambda right, Theta, X: hypothesis(Theta, X).T.argmax()),
        ),
    ),
)
