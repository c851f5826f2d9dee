"""A gradient beside its bare matrix products, and a tiny one beside PyTorch's autograd."""

from collections.abc import Iterator
from functools import partial

import numpy as np
import torch

import nnlib as nn
from benchmarks.peers import thread_settings, torch_cost, torch_network
from benchmarks.timing import Row, interleaved, peak_megabytes
from nnlib import gradients
from nnlib.arrays import Array, Layers, Weights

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


def bare_g_and_slope(z: Layers) -> None:
    """g for every unit, and a δ times g′ for each hidden one, in place and always in the cache."""
    piece = z[2].ravel()[:10_000].copy()
    a, slope = np.empty((2, len(piece)), piece.dtype)
    for l in z:
        for _ in range(z[l].size // len(piece)):
            np.divide(1, np.add(1, np.exp(piece, a), a), a)
            if l < max(z):
                np.multiply(np.multiply(np.subtract(1, a, slope), a, slope), piece, slope)


def large_rows(sizes: list[int], m: int, dtype: str) -> Iterator[Row]:
    Theta, X, Y = problem(sizes, m, dtype)
    z, a = nn.forward(Theta, X)
    ours = partial(nn.backprop, Theta, X, Y, 1.0)
    bare = partial(bare_products, Theta, a, gradients.errors(Theta, a, Y))
    name = f"{'-'.join(map(str, sizes))}, m = {m:,}, {dtype}"
    goal, calls = 1.25 if (sizes, m) in LARGE else None, max(1000 // sum(sizes[1:]), 2)
    for threads in thread_settings():
        time, products = interleaved(ours, bare, rounds=11, calls=calls)
        yield Row(f"`backprop` {name}, {threads}", time, "bare products", products, goal)
        if threads == "1 thread":
            alone, products = interleaved(partial(bare_g_and_slope, z), bare, rounds=5, calls=calls)
            yield Row(f"its g and g′ alone, {threads}", alone, "bare products", products, None)
    if dtype == "float64":
        activations = sum(layer.nbytes for layer in a.values()) / 1e6
        yield Row(f"peak memory {name}", peak_megabytes(ours), "activations", activations, 2, "MB")


def tiny_rows(m: int) -> Iterator[Row]:
    Theta, X, Y = problem([2, 8, 1], m, "float64")
    model, inputs, targets = torch_network([2, 8, 1], torch.float64), *map(torch.tensor, (X, Y))

    def autograd() -> float:
        model.zero_grad()
        J = torch_cost(model, inputs, targets, 1 / m)
        J.backward()
        return float(J.item())

    calls = (partial(each.cost_and_gradient, Theta, X, Y, 1.0) for each in (nn, gradients))
    ours, unchecked, theirs = interleaved(*calls, autograd, calls=500)
    yield Row(f"`cost_and_gradient` 2-8-1, m = {m}", ours, "PyTorch's autograd", theirs, goal=0.2)
    yield Row("its equations alone, unchecked", unchecked, "PyTorch's autograd", theirs, None)


def rows() -> Iterator[Row]:
    for m in (4, 200):
        yield from tiny_rows(m)
    for sizes, m in [*LARGE, NARROW]:
        for dtype in ("float32", "float64"):
            yield from large_rows(sizes, m, dtype)
