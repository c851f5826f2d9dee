"""Mistakes on the way back: the slope g′, the errors δ and their sum Δ."""

import numpy as np

from nnlib.arrays import Array, Layers, Weights
from nnlib.course.exercises.mistakes.model import Mistake, Step, swap
from nnlib.language import later
from nnlib.network import sigmoid, sigmoid_gradient


def _slope(of_units: Step) -> Step:
    """hidden_error with of_units(a) in place of g′."""

    def hidden_error(right: Step, Theta_l: Array, delta_next: Array, a_l: Array) -> Array:
        without_slope = 4 * right(Theta_l, delta_next, np.full_like(a_l, 0.5))  # there g′ = ¼
        return without_slope * of_units(a_l[1:])

    return hidden_error


def _z_times_one_minus_z(units: Array) -> Array:
    units = units.clip(1e-7, 1 - 1e-7)
    z = np.log(units / (1 - units))
    return z * (1 - z)


def _last_dropped(from_Theta: bool, top_of_a: float | None) -> Step:
    """Drop Θ's last column if `from_Theta`, and a's last row if `top_of_a` stays in its place."""

    def hidden_error(right: Step, Theta_l: Array, delta_next: Array, a_l: Array) -> Array:
        if top_of_a is not None:
            a_l = np.roll(a_l, 1, axis=0)
            a_l[1] = top_of_a
        return right(np.roll(Theta_l, int(from_Theta), axis=1), delta_next, a_l)

    return hidden_error


def _each_error(change: Step) -> Step:
    """Every δ becomes change(δ, how many layers it lies below the output)."""

    def errors(right: Step, Theta: Weights, a: Layers, Y: Array) -> Layers:
        return {l: change(delta, len(a) - l) for l, delta in right(Theta, a, Y).items()}

    return errors


def _output_slope(of_h: Step) -> Step:
    def errors(right: Step, Theta: Weights, a: Layers, Y: Array) -> Layers:
        h = a[len(a)].T
        return right(Theta, a, h - (h - Y) * of_h(h))  # the labels that give that δ⁽ᴸ⁾

    return errors


def _last_column(delta: Array, depth: int) -> Array:
    return delta * (np.arange(delta.shape[1]) == delta.shape[1] - 1)


_BOTH = ("hidden_error", "backprop")

MISTAKES = (
    Mistake(
        "output-error-sign",
        ("backprop",),
        later("The output error has the wrong sign"),
        later("Every δ has its sign reversed, so gradient descent would climb the cost."),
        later("If an output is too high, does raising its z raise the cost or lower it?"),
        (swap(errors=_each_error(lambda delta, depth: -delta)),),
    ),
    Mistake(
        "slope-on-output",
        ("backprop",),
        later("g′ on the output layer"),
        later(
            "Your output error is multiplied by g′. That belongs to the squared-error cost. "
            "With our cost, the derivative of the logarithm cancels g′."
        ),
        later("What is left of ∂cost/∂z at the output after that cancelling?"),
        (swap(errors=_output_slope(lambda h: h * (1 - h))),),
    ),
    Mistake(
        "slope-missing",
        _BOTH,
        later("g′ is missing"),
        later("The error comes back through the weights, but not through the hidden sigmoid."),
        later("A nudge to a hidden z first changes a. By how much?"),
        (swap(hidden_error=_slope(np.ones_like)),),
        rivals=("slope-of-a", "slope-of-z"),
    ),
    Mistake(
        "slope-of-a",
        ("sigmoid_gradient", *_BOTH),
        later("The sigmoid is applied twice"),
        later("You compute g′(a) where g′(z) belongs. But a has been through the sigmoid already."),
        later("Does your formula for the slope expect z or a, and which does it get?"),
        (
            swap(hidden_error=_slope(sigmoid_gradient)),
            swap(sigmoid_gradient=lambda right, z: right(sigmoid(z))),
        ),
    ),
    Mistake(
        "slope-of-z",
        ("sigmoid_gradient", *_BOTH),
        later("z(1 − z) for the slope"),
        later("Your slope is z(1 − z). That can be negative, and the sigmoid never falls."),
        later("The slope has that form, but in which quantity?"),
        (
            swap(hidden_error=_slope(_z_times_one_minus_z)),
            swap(sigmoid_gradient=lambda right, z: z * (1 - z)),
        ),
        rivals=("slope-of-a",),
    ),
    Mistake(
        "wrong-bias-row",
        _BOTH,
        later("The wrong row is dropped"),
        later(
            "You drop the last unit and keep the bias unit. The shapes fit, but each unit gets "
            "its neighbour's numbers."
        ),
        later("Where in a layer does the bias unit sit?"),
        (
            swap(hidden_error=_last_dropped(True, None)),
            swap(hidden_error=_last_dropped(True, 1.0)),
            swap(hidden_error=_last_dropped(False, 1.0)),
            swap(hidden_error=_last_dropped(True, 1 / (1 + np.exp(-1)))),  # a 1 was put on top of z
        ),
    ),
    Mistake(
        "bias-row-kept",
        _BOTH,
        later("The bias unit's row is kept"),
        later("A row for the bias unit is still there on the way back, which is one too many."),
        later("Nothing feeds the bias unit. How many rows should δ have?"),
        (
            swap(
                only_in="hidden_error",
                hidden_error=lambda right, *arguments: np.insert(right(*arguments), 0, 0, axis=0),
            ),
        ),
    ),
    Mistake(
        "last-example-only",
        ("backprop",),
        later("Only the last example counts"),
        later("Δ ends up holding the last example's share. The earlier ones are overwritten."),
        later("Where does Δ start from zero, and does each example add to it or replace it?"),
        (swap(errors=_each_error(_last_column)),),
    ),
    Mistake(
        "one-hidden-layer-only",
        ("weight_shapes", "forward", "penalty", "cost", "backprop", "unroll", "roll", "predict"),
        later("Works for one hidden layer only"),
        later(
            "Your function fits a network of three layers, and fails at other depths. Either it "
            "counts on L = 3, or a loop runs the wrong way. A loop over one hidden layer runs "
            "once, so its direction cannot be seen."
        ),
        later(
            "With four layers, which values should l take, in what order? Which does yours take?"
        ),
        (swap(errors=_each_error(lambda delta, depth: delta * (depth < 2))),),
    ),
)
