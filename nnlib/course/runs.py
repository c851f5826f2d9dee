"""Training in small pieces, so that an explorer can draw between them and be overtaken."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import islice

import nnlib as nn
from nnlib import gradients
from nnlib.arrays import Array, Gradient, Objective, Weights
from nnlib.training import Training

Measures = tuple[float, ...]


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
    Theta: Weights  # empty if the run keeps no weights
    costs: list[float]  # J at steps 0, 1, …, step
    measures: list[Measures]  # at steps 0, stride, 2·stride, …, step
    diverged: bool  # before the step that was asked for


class Descent:
    """A run of gradient descent that remembers every `stride`-th step, so it can be wound back.

    It remembers `measure(Theta, J)`, and the weights too unless `keep_weights` is off.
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
        measure: Callable[[Weights, float], Measures] = lambda Theta, J: (),
        keep_weights: bool = True,
    ) -> None:
        self.stride, self._measure, self._keep_weights = stride, measure, keep_weights
        self._from_start = partial(nn.gradient_descent, Theta, X, Y, lam, alpha, objective)
        self._steps: Iterator[tuple[Weights, float]] | None = self._from_start()
        self._weights: dict[int, Weights] = {}  # by step
        self._measures: list[Measures] = []
        self._costs: list[float] = []
        self._failure: Exception | None = None

    @property
    def reached(self) -> int:
        """The furthest step so far, or −1 before the first request."""
        return len(self._costs) - 1

    def until(self, step: int) -> Iterator[Moment]:
        """The moments on the way to `step` that are new, then `step` itself."""
        step -= step % self.stride
        while self.reached < step and not self._failure:
            self._take_step()
            if not self._failure and self.reached % self.stride == 0 and self.reached < step:
                yield self._moment(self.reached)
        if self.reached >= step:
            yield self._moment(step)
        elif self._costs and isinstance(self._failure, nn.Diverged):
            yield self._moment(self.reached - self.reached % self.stride, diverged=True)
        elif self._failure:
            raise self._failure

    def _take_step(self) -> None:
        # An interrupt ends the generator, or loses the step that it gave. So it is put back only
        # once the step is recorded. Without it, the run is replayed up to here.
        step = len(self._costs)
        steps, self._steps = self._steps or islice(self._from_start(), step, None), None
        try:
            Theta, J = next(steps)
        except Exception as error:  # it would come again, so keep it for the next request
            self._failure = error
            return
        if step % self.stride == 0:
            self._weights[step] = Theta if self._keep_weights else {}
            self._measures[step // self.stride :] = [self._measure(Theta, J)]
        self._costs.append(J)
        self._steps = steps

    def _moment(self, step: int, diverged: bool = False) -> Moment:
        measures = self._measures[: step // self.stride + 1]
        return Moment(step, self._weights[step], self._costs[: step + 1], measures, diverged)
