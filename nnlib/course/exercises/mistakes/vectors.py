"""Mistakes with the weights as a whole: their shapes, their start, and the long vector θ."""

from collections.abc import Sequence

import numpy as np

from nnlib.arrays import Array, Weights
from nnlib.course.exercises.mistakes.model import Mistake, Step, swap
from nnlib.course.exercises.running import Outcome
from nnlib.language import later


def _each_matrix(change: Step) -> Step:
    return lambda right, *arguments: {l: change(M) for l, M in right(*arguments).items()}


def _unroll_rows(right: Step, Theta: Weights) -> Array:
    return right({l: Theta[l].T for l in Theta})


_roll_rows = _each_matrix(lambda matrix: matrix.ravel(order="F").reshape(matrix.shape))


def _from_the_start(right: Step, theta: Array, sizes: Sequence[int]) -> Weights:
    return {l: right(theta, sizes[l - 1 : l + 1])[1] for l in range(1, len(sizes))}


def _from_the_last_size(right: Step, theta: Array, sizes: Sequence[int]) -> Weights:
    Theta, start = {}, 0
    for l in range(1, len(sizes)):
        Theta[l] = right(theta[start:], sizes[l - 1 : l + 1])[1]
        start = Theta[l].size
    return Theta


def _one_sided(side: int, factor: float) -> Step:
    """The secant from θ to one side, times `factor`: the nudge to the other side is ignored."""

    def numerical_gradient(right: Step, J: Step, theta: Array, epsilon: float = 1e-4) -> Array:
        def J_on_one_side(point: Array) -> float:
            return J(point if side * (point - theta).sum() > 0 else theta)

        return 2 * factor * right(J_on_one_side, theta, epsilon)

    return numerical_gradient


def _left_nudged(left_at: Step) -> Step:
    """Parameters before the nudged one stay at left_at(the present nudge, ε) from their places."""

    def numerical_gradient(right: Step, J: Step, theta: Array, epsilon: float = 1e-4) -> Array:
        def J_with_leftovers(point: Array) -> float:
            i = np.abs(point - theta).argmax()
            return J(point + left_at(point[i] - theta[i], epsilon) * (np.arange(len(theta)) < i))

        return right(J_with_leftovers, theta, epsilon)

    return numerical_gradient


def _nudges_cancel(right: Step, J: Step, theta: Array, epsilon: float = 1e-4) -> Array:
    return right(lambda point: J(theta), theta, epsilon)


def _one_array_for_both_sides(outcome: Outcome) -> bool:
    points, theta = outcome.arguments["J"].points, outcome.arguments["theta"]
    shared = len(points) > 1 and np.shares_memory(*points[:2])
    return shared and np.allclose(np.ravel(points[0]), theta)


def _separate_arrays(outcome: Outcome) -> bool:
    return not _one_array_for_both_sides(outcome)


MISTAKES = (
    Mistake(
        "no-bias-column",
        ("weight_shapes", "random_weights"),
        later("No column for the biases"),
        later("Each matrix is one column short: it has no place for the biases."),
        later("Besides the units of the layer before, what else does each unit read?"),
        (
            swap(
                only_in="weight_shapes",
                weight_shapes=_each_matrix(lambda shape: (shape[0], shape[1] - 1)),
            ),
            swap(random_weights=_each_matrix(lambda matrix: matrix[:, 1:])),
        ),
    ),
    Mistake(
        "row-major",
        ("unroll", "roll"),
        later("Row by row, not column by column"),
        later(
            "You go through each matrix row by row, which is numpy's default. Either order works "
            "if unroll and roll agree: it is a convention. Ours is Octave's, column by column, so "
            "that θ matches the lectures number for number."
        ),
        later("Which argument of ravel and reshape chooses the order?"),
        (
            swap(unroll=_unroll_rows, roll=_roll_rows),
            swap(only_in="cost_function", unroll=_unroll_rows),
            swap(only_in="cost_function", roll=_roll_rows),
        ),
    ),
    Mistake(
        "offsets-not-added",
        ("roll",),
        later("The offsets are not added up"),
        later("A matrix is read from too early in θ, and gets the numbers of an earlier one."),
        later("Where in θ does Θ⁽²⁾ begin, and where Θ⁽³⁾?"),
        (swap(roll=_from_the_start), swap(roll=_from_the_last_size)),
    ),
    Mistake(
        "one-sided",
        ("numerical_gradient",),
        later("A one-sided difference"),
        later(
            "Your secant starts at θ and goes to one side. Its error shrinks like ε, and a "
            "two-sided secant's like ε²."
        ),
        later("At which two points should J be measured, so that θ lies midway?"),
        (
            *(swap(numerical_gradient=_one_sided(side, 1)) for side in (1, -1)),
            swap(numerical_gradient=_one_sided(1, 0.5), only_if=_separate_arrays),
        ),
    ),
    Mistake(
        "divided-by-epsilon",
        ("numerical_gradient",),
        later("Divided by ε, not 2ε"),
        later("Every slope comes out twice as steep as it is."),
        later("How far apart are the two points at which you measure J?"),
        (swap(numerical_gradient=lambda right, *arguments: 2 * right(*arguments)),),
    ),
    Mistake(
        "nudge-not-undone",
        ("numerical_gradient",),
        later("A nudge is not undone"),
        later("The first slope is measured at θ. The later ones still carry the earlier nudges."),
        later("When you move on to the next parameter, where is the last one?"),
        (
            swap(numerical_gradient=_left_nudged(lambda nudge, epsilon: nudge)),
            swap(numerical_gradient=_left_nudged(lambda nudge, epsilon: -epsilon)),
            swap(numerical_gradient=_left_nudged(lambda nudge, epsilon: epsilon)),
        ),
        covers=("changes-its-input",),
    ),
    Mistake(
        "no-copy",
        ("numerical_gradient",),
        later("θ is not copied"),
        later(
            "Both nudges land on the same array, and cancel. In Octave, thetaPlus = theta makes "
            "a copy. In Python it gives the same array a second name."
        ),
        later("How do you get an array that you can change without changing theta?"),
        (
            swap(numerical_gradient=_nudges_cancel, only_if=_one_array_for_both_sides),
            swap(numerical_gradient=_one_sided(1, 0.5), only_if=_one_array_for_both_sides),
        ),
        covers=("changes-its-input",),
    ),
    Mistake(
        "not-centred",
        ("random_weights",),
        later("Not centred on 0"),
        later("Your weights lie to one side of 0, so all the units start by leaning the same way."),
        later("What are the smallest and the largest number that your formula can give?"),
        (swap(random_weights=_each_matrix(np.abs)),),
    ),
    Mistake(
        "still-symmetric",
        ("random_weights",),
        later("The rows are still equal"),
        later(
            "All the rows of a matrix are the same. Those units compute the same thing and get "
            "the same updates, so they stay the same."
        ),
        later("How many random numbers do you draw, and how many weights are there?"),
        (swap(random_weights=_each_matrix(lambda matrix: matrix[:1].repeat(len(matrix), axis=0))),),
    ),
    Mistake(
        "rng-ignored",
        ("random_weights",),
        later("rng is not used"),
        later("Your weights do not follow the rng that is passed in, so a seed chooses nothing."),
        later("Where do your random numbers come from?"),
        (swap(random_weights=lambda right, sizes, epsilon, rng: right(sizes, epsilon, 0)),),
    ),
)
