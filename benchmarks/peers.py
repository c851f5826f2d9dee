"""Ways to train one shape of network. Each takes a budget of steps, and returns a predictor."""

import warnings
from collections.abc import Callable, Iterator
from functools import partial
from itertools import pairwise
from typing import Any, NamedTuple

import torch
from sklearn.neural_network import MLPClassifier
from threadpoolctl import threadpool_limits

import nnlib as nn
from nnlib.arrays import Array
from nnlib.datasets import Dataset

Predictor = Callable[[Array], Array]


class Task(NamedTuple):
    name: str
    sizes: list[int]
    train: Dataset
    held_out: Dataset
    lam: float
    accuracy: float  # the one to reach


Trainer = Callable[[Task, int, int], Predictor]  # (task, seed, budget)


def with_nnlib(task: Task, seed: int, steps: int) -> Predictor:
    start, Y = nn.random_weights(task.sizes, rng=seed), nn.one_hot(task.train.y, task.sizes[-1])
    return partial(nn.predict, nn.train(start, task.train.X, Y, task.lam, steps).Theta)


def with_scikit_learn(
    task: Task, seed: int, budget: int, rate: float = 0, batch: int = 0
) -> Predictor:
    """L-BFGS for `budget` steps or, with a `rate`, Adam for `budget` epochs."""
    m = len(task.train)
    batch = min(batch or m, m)
    model = MLPClassifier(
        task.sizes[1:-1], "logistic", max_iter=budget, random_state=seed, tol=0, solver="lbfgs"
    ).set_params(alpha=task.lam * batch / m)  # it divides the penalty by the batch's size
    if rate:
        model.set_params(solver="adam", learning_rate_init=rate, batch_size=batch)
        model.set_params(n_iter_no_change=budget)
    with warnings.catch_warnings(action="ignore"):  # that the budget ran out
        predictor: Predictor = model.fit(task.train.X, task.train.y).predict
    return predictor


def torch_network(sizes: list[int], dtype: Any) -> Any:
    layers = [torch.nn.Linear(*pair, dtype=dtype) for pair in pairwise(sizes)]
    return torch.nn.Sequential(*[p for layer in layers for p in (layer, torch.nn.Sigmoid())][:-1])


def torch_cost(network: Any, X: Any, Y: Any, decay: float) -> Any:
    """The course's J, where `decay` is λ/m."""
    misfit = torch.nn.functional.binary_cross_entropy_with_logits(network(X), Y, reduction="sum")
    J = misfit / len(X)
    if not decay:
        return J
    return J + decay / 2 * sum(layer.weight.square().sum() for layer in list(network)[::2])


def with_torch(task: Task, seed: int, budget: int, rate: float = 0, batch: int = 0) -> Predictor:
    """L-BFGS for `budget` steps or, with a `rate`, Adam for `budget` epochs."""
    torch.manual_seed(seed)
    X = torch.from_numpy(task.train.X)
    Y = torch.from_numpy(nn.one_hot(task.train.y, task.sizes[-1])).to(X.dtype)
    network, decay = torch_network(task.sizes, X.dtype), task.lam / len(X)
    for layer in network[::2]:  # the same range as nnlib's start
        torch.nn.init.xavier_uniform_(layer.weight, gain=4)

    def closure(X: Any, Y: Any, decay: float) -> Any:
        network.zero_grad()
        J = torch_cost(network, X, Y, decay)
        J.backward()
        return J

    if rate:
        adam = torch.optim.Adam(network.parameters(), rate, weight_decay=decay, fused=True)
        for _ in range(budget):
            for rows in torch.randperm(len(X)).split(batch):
                adam.step(partial(closure, X[rows], Y[rows], 0))
    else:
        torch.optim.LBFGS(
            network.parameters(), max_iter=budget, history_size=10, line_search_fn="strong_wolfe"
        ).step(partial(closure, X, Y, decay))

    def predict(rows: Array) -> Array:
        z: Array = network(torch.from_numpy(rows)).detach().numpy()
        return z.argmax(axis=1) if z.shape[1] > 1 else z[:, 0] >= 0

    return predict


def _optimisers(library: str, trainer: Any, m: int) -> dict[str, Trainer]:
    settings = [(0.01, 64), (0.01, 200), (0.03, 200)] if m > 1000 else [(0.3, m), (0.1, m)]
    adams = {
        f"{library}, Adam {rate:g}, batch {batch}": partial(trainer, rate=rate, batch=batch)
        for rate, batch in settings
    }
    return adams | {f"{library}, L-BFGS": trainer}


def peers(m: int) -> dict[str, Trainer]:
    return _optimisers("scikit-learn", with_scikit_learn, m) | _optimisers("PyTorch", with_torch, m)


def thread_settings() -> Iterator[str]:
    """The loop's body runs with every library's default threads, then with one."""
    yield "default threads"
    threads = torch.get_num_threads()
    with threadpool_limits(1):
        torch.set_num_threads(1)
        yield "1 thread"
    torch.set_num_threads(threads)
