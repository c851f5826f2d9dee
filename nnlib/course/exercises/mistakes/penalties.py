"""Mistakes in the penalty. Each is made alike in the cost and in its gradient."""

import numpy as np

from nnlib.arrays import Array, Layers, Weights
from nnlib.course.exercises.mistakes.model import Form, Mistake, Step, swap
from nnlib.language import later


def _lambda_times(factor: Step) -> Form:
    return swap(
        penalty=lambda right, Theta, lam, m: right(Theta, lam * factor(m), m),
        derivatives=lambda right, Theta, a, Y, lam: right(Theta, a, Y, lam * factor(len(Y))),
    )


def _only_layers(kept: Step) -> Form:
    """Only the layers for which kept(l, last) holds are penalised."""

    def penalty(right: Step, Theta: Weights, lam: float, m: int) -> float:
        return right({l: Theta[l] * kept(l, len(Theta)) for l in Theta}, lam, m)

    def derivatives(right: Step, Theta: Weights, a: Layers, Y: Array, lam: float) -> Weights:
        without, D = right(Theta, a, Y, 0.0), right(Theta, a, Y, lam)
        return {l: D[l] if kept(l, len(Theta)) else without[l] for l in D}

    return swap(penalty=penalty, derivatives=derivatives)


def _only_cells(cells: tuple[slice, slice]) -> Form:
    """These cells of each matrix are penalised, and no others."""

    def chosen(matrix: Array) -> Array:
        kept = np.zeros_like(matrix)
        kept[cells] = matrix[cells]
        return kept

    def penalty(right: Step, Theta: Weights, lam: float, m: int) -> float:
        return right({l: np.insert(chosen(Theta[l]), 0, 0, axis=1) for l in Theta}, lam, m)

    def derivatives(right: Step, Theta: Weights, a: Layers, Y: Array, lam: float) -> Weights:
        D = right(Theta, a, Y, 0.0)
        return {l: D[l] + lam / len(Y) * chosen(Theta[l]) for l in D}

    return swap(penalty=penalty, derivatives=derivatives)


_ALL = ("cost", "penalty", "backprop")

MISTAKES = (
    Mistake(
        "penalty-not-halved",
        ("cost", "penalty"),
        later("The penalty is not halved"),
        later("Your penalty lacks its ½, which is there to cancel the 2 in the derivative of Θ²."),
        later("What stands under λ in front of the sum of squares?"),
        (swap(penalty=lambda right, *arguments: 2 * right(*arguments)),),
    ),
    Mistake(
        "penalty-missing",
        _ALL,
        later("The penalty is missing"),
        later("At least one layer's weights go unpenalised. At λ = 0 this cannot be seen."),
        later("Does λ reach every matrix, from Θ⁽¹⁾ to the last?"),
        (
            _lambda_times(lambda m: 0),
            _only_layers(lambda l, last: l > 1),
            _only_layers(lambda l, last: l < last),
            _only_layers(lambda l, last: l == 1),
            _only_layers(lambda l, last: l == last),
            _only_layers(lambda l, last: l <= 2),
            _only_layers(lambda l, last: l != 2),
            *(  # λ is passed on to J or to D alone
                Form({step: wrong}, only_in="cost_function")
                for step, wrong in _lambda_times(lambda m: 0).steps.items()
            ),
        ),
    ),
    Mistake(
        "lambda-not-over-m",
        _ALL,
        later("λ is not divided by m"),
        later(
            "The penalty's share is too large, and the more so the more examples there are. "
            "At λ = 0, or with one example, this cannot be seen."
        ),
        later("What did you divide by m, and is λ part of it?"),
        (_lambda_times(lambda m: m), _lambda_times(lambda m: m * m)),  # λ/2*m is λm/2
    ),
    Mistake(
        "bias-penalised",
        _ALL,
        later("The biases are penalised"),
        later(
            "Your penalty takes in the biases too. A bias shifts a unit's boundary without "
            "sharpening it, so it goes free."
        ),
        later("Which column of each Θ holds the biases?"),
        (_only_cells(np.s_[:, :]),),
    ),
    Mistake(
        "first-row-spared",
        _ALL,
        later("Row 0 is spared for column 0"),
        later(
            "Your penalty leaves out the first row of each Θ. That row holds all the weights "
            "into one unit, not the biases."
        ),
        later("Each unit has one bias. Do the biases lie along a row of Θ, or down a column?"),
        (_only_cells(np.s_[1:, :]), _only_cells(np.s_[1:, 1:])),
    ),
)
