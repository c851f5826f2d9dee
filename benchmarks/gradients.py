"""A gradient beside its bare matrix products, and a tiny one beside PyTorch's autograd."""

from collections.abc import Iterator
from functools import partial

import numpy as np
import torch

import nnlib as nn
from benchmarks.peers import thread_settings, torch_cost, torch_network
from benchmarks.timing import Row, interleaved, peak_megabytes
from nnlib.arrays import Array, Layers, Weights
from nnlib.gradients import errors

LARGE = [([400, 25, 10], 5000), ([400, 200, 10], 5000), ([784, 512, 512, 10], 4000)]
NARROW = ([10, 16, 3], 100_000)


def problem(sizes: list[int], m: int, dtype: str) -> tuple[Weights, Array, Array]:
    rng = np.random.default_rng(0)
    Theta = {l: matrix.astype(dtype) for l, matrix in nn.random_weights(sizes, rng=rng).items()}
    Y = nn.one_hot(rng.integers(max(sizes[-1], 2), size=m), sizes[-1])
    return Theta, rng.random((m, sizes[0])).astype(dtype), Y.astype(dtype)


def bare_products(Theta: Weights, a: Layers, delta: Layers) -> None:
    for l in Theta:
        np.matmul(Theta[l], a[l])
        np.matmul(delta[l + 1], a[l].T)
        if l > 1:
            np.matmul(Theta[l][:, 1:].T, delta[l + 1])


def large_rows(sizes: list[int], m: int, dtype: str) -> Iterator[Row]:
    Theta, X, Y = problem(sizes, m, dtype)
    _, a = nn.forward(Theta, X)
    ours = partial(nn.backprop, Theta, X, Y, 1.0)
    bare = partial(bare_products, Theta, a, errors(Theta, a, Y))
    name = f"{'-'.join(map(str, sizes))}, m = {m:,}, {dtype}"
    for threads in thread_settings():
        time, floor = interleaved(ours, bare, rounds=5, calls=max(1000 // sum(sizes[1:]) // 2, 1))
        yield Row(f"`backprop` {name}, {threads}", time, "bare products", floor, goal=1.25)
    if dtype == "float64":
        activations = sum(layer.nbytes for layer in a.values()) / 1e6
        yield Row(f"peak memory {name}", peak_megabytes(ours), "activations", activations, 2, "MB")


def tiny_row(m: int) -> Row:
    Theta, X, Y = problem([2, 8, 1], m, "float64")
    network, inputs, targets = torch_network([2, 8, 1], torch.float64), *map(torch.tensor, (X, Y))

    def autograd() -> float:
        network.zero_grad()
        J = torch_cost(network, inputs, targets, 1 / m)
        J.backward()
        return float(J.item())

    ours, theirs = interleaved(partial(nn.cost_and_gradient, Theta, X, Y, 1.0), autograd, calls=300)
    return Row(f"`cost_and_gradient` 2-8-1, m = {m}", ours, "PyTorch's autograd", theirs, goal=0.2)


def rows() -> Iterator[Row]:
    yield from map(tiny_row, (4, 200))
    for sizes, m in [*LARGE, NARROW]:
        for dtype in ("float32", "float64"):
            yield from large_rows(sizes, m, dtype)
