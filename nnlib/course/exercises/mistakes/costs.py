"""Mistakes in the misfit of the outputs, and in averaging over the examples."""

import numpy as np

from nnlib.arrays import Array, Layers, Weights
from nnlib.course.exercises.mistakes.model import Form, Mistake, Step, swap
from nnlib.language import later

_CERTAIN = 1e3  # a z at which a right output costs nothing


def _terms(when_1: float, when_0: float) -> Step:
    """The misfit with its y log h terms and its (1 − y) log(1 − h) terms each times a factor."""

    def misfit(right: Step, z: Array, Y: Array) -> float:
        ones = right(np.where(Y.T == 1, z, -_CERTAIN), Y)
        return when_1 * ones + when_0 * (right(z, Y) - ones)

    return misfit


def _every_pair_of_examples(right: Step, z: Array, Y: Array) -> float:
    return sum(right(z, np.roll(Y, shift, axis=0)) for shift in range(len(Y)))


def _every_pair_of_outputs(right: Step, z: Array, Y: Array) -> float:
    return sum(right(z, np.roll(Y, shift, axis=1)) for shift in range(Y.shape[1]))


def _mean_of_every_pair_of_outputs(right: Step, z: Array, Y: Array) -> float:
    return _every_pair_of_outputs(right, z, Y) * len(Y) / Y.shape[1] ** 2


def _fit_times(factor: Step) -> Form:
    """The misfit and its gradient times factor(m, K), with the penalty as it should be."""

    def errors(right: Step, Theta: Weights, a: Layers, Y: Array) -> Layers:
        return {l: delta * factor(*Y.shape) for l, delta in right(Theta, a, Y).items()}

    return swap(misfit=lambda right, z, Y: right(z, Y) * factor(*Y.shape), errors=errors)


def _all_times(factor: Step) -> Form:
    """J and D, penalty included, times factor(m, K, n)."""

    def cost(right: Step, Theta: Weights, X: Array, Y: Array, lam: float = 0.0) -> float:
        return right(Theta, X, Y, lam) * factor(*Y.shape, X.shape[1])

    def backprop(right: Step, Theta: Weights, X: Array, Y: Array, lam: float = 0.0) -> Weights:
        return {l: D * factor(*Y.shape, X.shape[1]) for l, D in right(Theta, X, Y, lam).items()}

    return swap(cost=cost, backprop=backprop)


MISTAKES = (
    Mistake(
        "cost-sign",
        ("cost",),
        later("The sign of the cost"),
        later(
            "Logarithms enter your cost with the wrong sign, so a worse prediction can cost less."
        ),
        later("The log of a number below 1 is negative. What makes both terms positive?"),
        (
            swap(misfit=lambda right, z, Y: -right(z, Y)),
            swap(cost=lambda right, *arguments: -right(*arguments)),
            swap(misfit=_terms(1, -1)),
            swap(misfit=_terms(-1, 1)),
        ),
    ),
    Mistake(
        "cost-one-term",
        ("cost",),
        later("Only one of the two terms"),
        later("Your cost counts only y log h. A network that always says 1 would pay nothing."),
        later("What should an output cost when y = 0 and h is near 1?"),
        (swap(misfit=_terms(1, 0)),),
    ),
    Mistake(
        "cost-log-h-twice",
        ("cost",),
        later("log h in both terms"),
        later("Both terms take the log of h, so y cancels out and the labels make no difference."),
        later("h is the chance that y = 1. What is the chance that y = 0?"),
        (swap(misfit=lambda right, z, Y: right(z, np.ones_like(Y))),),
    ),
    Mistake(
        "cost-outer-product",
        ("cost",),
        later("A matrix product in the cost"),
        later(
            "You add up a matrix product of Y and log h. That pairs each label with the outputs "
            "of other examples or other units, as well as with its own."
        ),
        later("Each y has one h of its own. Which product keeps to those pairs?"),
        (
            swap(misfit=_every_pair_of_examples),
            swap(misfit=_every_pair_of_outputs),
            swap(misfit=_mean_of_every_pair_of_outputs),
        ),
    ),
    Mistake(
        "averaged-over-outputs",
        ("cost",),
        later("Averaged over the outputs too"),
        later("You divide by mK, as np.mean does over a whole matrix. That is K times too much."),
        later("Which of the two sums is an average, and which stays a sum?"),
        (_fit_times(lambda m, K: 1 / K), _all_times(lambda m, K, n: 1 / K)),
    ),
    Mistake(
        "not-averaged",
        ("cost", "backprop"),
        later("Not averaged over the examples"),
        later("The sum over the examples is m times too large: it grows with the data set."),
        later("You have added up m examples. What turns that sum into an average?"),
        (_fit_times(lambda m, K: m), _all_times(lambda m, K, n: m)),
    ),
    Mistake(
        "averaged-twice",
        ("cost", "backprop"),
        later("Averaged twice"),
        later("The sum over the examples is m times too small: it is divided by m twice."),
        later("In how many places do you divide by m, or take a mean?"),
        (_fit_times(lambda m, K: 1 / m), _all_times(lambda m, K, n: 1 / m)),
    ),
    Mistake(
        "m-from-wrong-axis",
        ("cost", "backprop"),
        later("m is not the number of examples"),
        later("Where m belongs, you divide by the number of inputs or of outputs."),
        later("Which axis of X runs over the examples?"),
        (
            _all_times(lambda m, K, n: m / n),
            _all_times(lambda m, K, n: m / (n + 1)),
            _all_times(lambda m, K, n: m / K),
        ),
    ),
)
