"""Training in small pieces, so that an explorer can draw between them and be overtaken."""

from collections.abc import Iterator
from dataclasses import dataclass

import nnlib as nn
from nnlib import gradients
from nnlib.arrays import Array, Gradient, Objective, Weights
from nnlib.training import Training


def objective_with(gradient: Gradient) -> Objective:
    """The true cost, with a gradient that may be the learner's."""
    if gradient is nn.backprop:
        return nn.cost_and_gradient

    def objective(Theta: Weights, X: Array, Y: Array, lam: float) -> tuple[float, Weights]:
        # The cost comes first, since the gradient may write into its arguments.
        return gradients.cost(Theta, X, Y, lam), gradient(Theta, X, Y, lam)

    return objective


def train_gradually(
    Theta: Weights, X: Array, Y: Array, lam: float, rounds: list[int]
) -> Iterator[Training]:
    """L-BFGS in `rounds` of so many steps each, yielding the whole run so far after each.

    SciPy's optimiser cannot be paused, so each round starts it afresh. Keep the first round
    short, and the others under about 15 ms.
    """
    costs: list[float] = []
    for steps in rounds:
        run = nn.train(Theta, X, Y, lam, steps, batches_first=False)
        Theta, costs = run.Theta, costs[:-1] + run.costs
        yield Training(Theta, costs)
        if len(run.costs) <= steps:  # it has converged
            return


@dataclass(frozen=True)
class Moment:
    """A run of gradient descent, up to one step."""

    step: int
    Theta: Weights
    costs: list[float]  # J at steps 0, 1, …, step
    diverged: bool  # before the step that was asked for


class Descent:
    """A run of gradient descent that remembers every `stride`-th step, so it can be wound back.

    Keep one for each setting of the controls, with `functools.lru_cache`.
    """

    def __init__(
        self,
        Theta: Weights,
        X: Array,
        Y: Array,
        lam: float,
        alpha: float,
        stride: int = 1,
        objective: Objective = nn.cost_and_gradient,
    ) -> None:
        self.stride = stride
        self.weights: list[Weights] = []  # at steps 0, stride, 2·stride, …
        self._costs: list[float] = []
        self._steps = nn.gradient_descent(Theta, X, Y, lam, alpha, objective)
        self._failure: BaseException | None = None

    def until(self, step: int) -> Iterator[Moment]:
        """The moments on the way to `step` that are new, then `step` itself."""
        step -= step % self.stride
        while len(self._costs) <= step and not self._failure:
            self._take_step()
            reached = len(self._costs) - 1
            if not self._failure and reached % self.stride == 0 and reached < step:
                yield self._moment(reached)
        if len(self._costs) > step:
            yield self._moment(step)
        elif self.weights and isinstance(self._failure, nn.Diverged):
            yield self._moment((len(self.weights) - 1) * self.stride, diverged=True)
        elif self._failure:
            raise self._failure

    def _take_step(self) -> None:
        try:
            Theta, J = next(self._steps)
        except Exception as error:  # it ends the generator, so keep it for the next request
            self._failure = error
            return
        if len(self._costs) % self.stride == 0:
            self.weights.append(Theta)
        self._costs.append(J)

    def _moment(self, step: int, diverged: bool = False) -> Moment:
        return Moment(step, self.weights[step // self.stride], self._costs[: step + 1], diverged)
