"""Answers as learners write them. A wrong answer is a right one with some of its text replaced."""

import linecache
from itertools import count
from textwrap import dedent

_cells = count(1)


def define(source, **notebook):
    """Run a notebook cell, and return the last function that it defines."""
    source, label = dedent(source), f"<cell {next(_cells)}>"
    linecache.cache[label] = len(source), None, source.splitlines(keepends=True), label
    exec("import math\nimport numpy as np\nimport nnlib as nn", notebook)
    exec(compile(source, label, "exec"), notebook)
    last = [line for line in source.splitlines() if line.startswith("def ")][-1]
    return notebook[last[4 : last.index("(")]]


def edited(style, *edits):
    source = dedent(RIGHT[style])
    for old, new in edits:
        assert old in source, old
        source = source.replace(old, new)
    return source


RIGHT = {
    "sigmoid": """
        def sigmoid(z):
            return 1 / (1 + np.exp(-z))""",
    "sigmoid/tanh": """
        def sigmoid(z):
            return 0.5 + 0.5 * np.tanh(z / 2)""",
    "sigmoid/expit": """
        from scipy.special import expit
        def sigmoid(z):
            return expit(z)""",
    "neuron": """
        def neuron(theta, x):
            inputs = np.insert(x, 0, 1)
            return nn.sigmoid(theta @ inputs)""",
    "neuron/loop": """
        def neuron(theta, x):
            total = theta[0]
            for j in range(len(x)):
                total += theta[j + 1] * x[j]
            return 1 / (1 + math.exp(-total))""",
    "weight_shapes": """
        def weight_shapes(sizes):
            shapes = {}
            for i in range(len(sizes) - 1):
                shapes[i + 1] = [sizes[i + 1], sizes[i] + 1]
            return shapes""",
    "forward": """
        def forward(Theta, X):
            L = len(Theta) + 1
            ones = np.ones((1, X.shape[0]))
            z, a = {1: X.T}, {1: X.T}
            for l in range(1, L):
                a[l] = np.vstack([ones, a[l]])
                z[l + 1] = Theta[l] @ a[l]
                a[l + 1] = nn.sigmoid(z[l + 1])
            return z, a""",
    "forward/rows": """
        def forward(Theta, X):
            z, a, out = {}, {}, np.asarray(X)
            for l in sorted(Theta):
                out = np.c_[np.ones(len(X)), out]
                a[l] = out.T
                total = out.dot(Theta[l].T)
                z[l + 1] = total.T
                out = 1 / (1 + np.exp(-total))
            a[len(Theta) + 1] = out.T
            return [z, a]""",
    "penalty": """
        def penalty(Theta, lam, m):
            total = 0
            for W in Theta.values():
                total += np.sum(W[:, 1:] ** 2)
            return lam / (2 * m) * total""",
    "cost": """
        def cost(Theta, X, Y, lam=0.0):
            m = X.shape[0]
            h = nn.hypothesis(Theta, X)
            terms = Y * np.log(h) + (1 - Y) * np.log(1 - h)
            J = -np.sum(terms) / m
            squares = sum(np.sum(Theta[l][:, 1:] ** 2) for l in Theta)
            return J + lam / (2 * m) * squares""",
    "cost/loop": """
        TINY = 1e-12
        def cost(Theta, X, Y, lam=0.0):
            J = 0.0
            for x, y in zip(X, Y):
                h = x
                for l in range(1, len(Theta) + 1):
                    h = nn.sigmoid(Theta[l] @ np.r_[1, h])
                h = np.clip(h, TINY, 1 - TINY)
                J -= y @ np.log(h) + (1 - y) @ np.log(1 - h)
            return float(J / len(X) + nn.penalty(Theta, lam, len(X)))""",
    "sigmoid_gradient": """
        def sigmoid_gradient(z):
            g = nn.sigmoid(z)
            return g * (1 - g)""",
    "hidden_error": """
        def hidden_error(Theta_l, delta_next, a_l):
            back = Theta_l.T @ delta_next
            return (back * (a_l * (1 - a_l)))[1:]""",
    "backprop": """
        def backprop(Theta, X, Y, lam=0.0):
            m, L = len(X), len(Theta) + 1
            z, a = nn.forward(Theta, X)
            delta = a[L] - Y.T
            D = {}
            for l in range(L - 1, 0, -1):
                D[l] = delta @ a[l].T / m
                D[l][:, 1:] += lam / m * Theta[l][:, 1:]
                if l > 1:
                    delta = (Theta[l].T @ delta)[1:] * nn.sigmoid_gradient(z[l])
            return D""",
    "backprop/loop": """
        def backprop(Theta, X, Y, lam=0.0):
            m, L = X.shape[0], max(Theta) + 1
            Delta = {l: np.zeros_like(Theta[l]) for l in Theta}
            for i in range(m):
                a = {1: X[i]}
                for l in range(1, L):
                    a[l] = np.insert(a[l], 0, 1)
                    a[l + 1] = 1 / (1 + np.exp(-Theta[l].dot(a[l])))
                d = {L: a[L] - Y[i]}
                for l in reversed(range(2, L)):
                    d[l] = (np.dot(Theta[l].T, d[l + 1]) * (a[l] * (1 - a[l])))[1:]
                for l in Theta:
                    Delta[l] += np.outer(d[l + 1], a[l])
            D = {}
            for l in Theta:
                W = Theta[l].copy()
                W[:, 0] = 0
                D[l] = Delta[l] / m + lam / m * W
            return D""",
    "backprop/rows": """
        def backprop(Theta, X, Y, lam=0.0):
            A, out = [], X
            for W in Theta.values():
                A.append(np.c_[np.ones(len(X)), out])
                out = nn.sigmoid(A[-1] @ W.T)
            error, grads = out - Y, {}
            for l in sorted(Theta, reverse=True):
                W, units = Theta[l], A[l - 1][:, 1:]
                grads[l] = (error.T @ A[l - 1] + lam * np.c_[np.zeros(len(W)), W[:, 1:]]) / len(X)
                error = error @ W[:, 1:] * units * (1 - units)
            return grads""",
    "unroll": """
        def unroll(Theta):
            return np.hstack([Theta[l].flatten("F") for l in range(1, len(Theta) + 1)])""",
    "unroll/list": """
        def unroll(Theta):
            return [w for W in Theta.values() for column in W.T for w in column]""",
    "unroll/column": """
        def unroll(Theta):
            return np.vstack([W.T.reshape(-1, 1) for W in Theta.values()])""",
    "roll": """
        def roll(theta, sizes):
            Theta, at = {}, 0
            for l in range(1, len(sizes)):
                r, c = sizes[l], sizes[l - 1] + 1
                Theta[l] = theta[at : at + r * c].reshape(c, r).T
                at += r * c
            return Theta""",
    "numerical_gradient": """
        def numerical_gradient(J, theta, epsilon=1e-4):
            grad = np.zeros_like(theta)
            for i in range(theta.size):
                plus, minus = theta.copy(), theta.copy()
                plus[i] += epsilon
                minus[i] -= epsilon
                grad[i] = (J(plus) - J(minus)) / (2 * epsilon)
            return grad""",
    "numerical_gradient/in place": """
        def numerical_gradient(J, theta, epsilon=1e-4):
            grad = []
            for i in range(len(theta)):
                theta[i] += epsilon
                up = J(theta)
                theta[i] -= 2 * epsilon
                down = J(theta)
                theta[i] += epsilon  # back
                grad.append((up - down) / 2 / epsilon)
            return grad""",
    "random_weights": """
        def random_weights(sizes, epsilon=None, rng=None):
            rng = np.random.default_rng(rng)
            Theta = {}
            for l in range(1, len(sizes)):
                shape = (sizes[l], sizes[l - 1] + 1)
                Theta[l] = rng.random(shape) * 2 * epsilon - epsilon
            return Theta""",
    "random_weights/generator": """
        def random_weights(sizes, epsilon, rng):
            shapes = nn.weight_shapes(sizes)
            return {l: epsilon * rng.uniform(-1, 1, shapes[l]) for l in shapes}""",
    "random_weights/seed": """
        def random_weights(sizes, epsilon, rng):
            draw = np.random.RandomState(rng).uniform
            return {l: draw(-epsilon, epsilon, s) for l, s in nn.weight_shapes(sizes).items()}""",
    "one_hot": """
        def one_hot(y, K):
            Y = np.zeros((len(y), K), dtype=int)
            for i, label in enumerate(y):
                Y[i, label] = 1
            return Y""",
    "one_hot/compare": """
        def one_hot(y, K):
            return y.reshape(-1, 1) == np.arange(K)""",
    "predict": """
        def predict(Theta, X):
            return np.argmax(nn.hypothesis(Theta, X), axis=1)""",
    "predict/from z": """
        def predict(Theta, X):
            z, a = nn.forward(Theta, X)
            return list(z[len(Theta) + 1].argmax(0))""",
    "cost_function": """
        def cost_function(theta, sizes, X, Y, lam=0.0):
            Theta = nn.roll(theta, sizes)
            return nn.cost(Theta, X, Y, lam), nn.unroll(nn.backprop(Theta, X, Y, lam))""",
}

# For each style, edits that each make one mistake. Edits to different text can be made together.
WRONG = {
    "sigmoid": [
        ("sigmoid-sign", "-z", "z"),
        ("sigmoid-brackets", "(1 + np.exp(-z))", "1 + np.exp(-z)"),
        ("scalar-only", "np.exp", "math.exp"),
        ("returns-nothing", "return ", "g = "),
    ],
    "neuron": [
        ("no-bias-unit", "np.insert(x, 0, 1)", "x"),
        ("no-bias-unit", "0, 1)", "0, 0)"),
        ("bias-unit-last", "np.insert(x, 0, 1)", "np.append(x, 1)"),
        ("no-activation", "nn.sigmoid", ""),
        ("wrong-product", "@", "*"),
    ],
    "neuron/loop": [
        ("no-bias-unit", "= theta[0]", "= 0"),
        ("sigmoid-sign", "-total", "total"),
    ],
    "weight_shapes": [
        ("no-bias-column", "sizes[i] + 1", "sizes[i]"),
        ("transposed", "[sizes[i + 1], sizes[i] + 1]", "(sizes[i] + 1, sizes[i + 1])"),
        ("layers-from-zero", "shapes[i + 1]", "shapes[i]"),
    ],
    "forward": [
        ("no-bias-unit", "np.vstack([ones, a[l]])", "a[l]"),
        ("no-bias-unit", "np.vstack([ones, a[l]])", "np.vstack([ones, a[l]]) if l == 1 else a[l]"),
        ("no-bias-unit", "np.ones", "np.zeros"),
        ("bias-unit-last", "[ones, a[l]]", "[a[l], ones]"),
        ("no-activation", "nn.sigmoid", ""),
        ("bias-unit-on-output", "return z, a", "return z, a | {L: np.r_[ones, a[L]]}"),
        ("wrong-product", "@", "*"),
        ("one-hidden-layer-only", "len(Theta) + 1", "3"),
    ],
    "forward/rows": [
        ("transposed", "out.T", "out"),
        ("no-bias-unit", "np.c_[np.ones(len(X)), out]", "out"),
        ("bias-unit-last", "np.ones(len(X)), out", "out, np.ones(len(X))"),
        ("wrong-product", "out.dot(Theta[l].T)", "out * Theta[l].T"),
        ("transpose-missing", "Theta[l].T", "Theta[l]"),
        ("results-swapped", "[z, a]", "a, z"),
    ],
    "penalty": [
        ("penalty-not-halved", "(2 * m)", "m"),
        ("lambda-not-over-m", "(2 * m)", "2"),
        ("lambda-not-over-m", "(2 * m)", "2 * m"),
        ("penalty-missing", "+=", "="),
        ("bias-penalised", "[:, 1:]", ""),
        ("first-row-spared", "[:, 1:]", "[1:]"),
        ("wrong-product", "W[:, 1:] ** 2", "W[:, 1:].T @ W[:, 1:]"),
        ("changes-its-input", "total += np.sum(W[:, 1:]", "W[:, 0] = 0; total += np.sum(W"),
    ],
    "cost": [
        ("cost-sign", "J = -", "J = "),
        ("cost-one-term", " + (1 - Y) * np.log(1 - h)", ""),
        ("cost-log-h-twice", "np.log(1 - h)", "np.log(h)"),
        ("cost-outer-product", "Y * np.log(h) + (1 - Y) *", "Y.T @ np.log(h) + (1 - Y).T @"),
        ("averaged-over-outputs", "np.sum(terms) / m", "np.mean(terms)"),
        ("not-averaged", "(terms) / m", "(terms)"),
        ("penalty-not-halved", "(2 * m)", "m"),
        ("lambda-not-over-m", "(2 * m)", "2"),
        ("penalty-missing", "for l in Theta", "for l in range(1, len(Theta))"),
        ("bias-penalised", "[:, 1:]", ""),
        ("first-row-spared", "[:, 1:]", "[1:, :]"),
    ],
    "cost/loop": [
        ("cost-sign", "-=", "+="),
        ("cost-sign", ") + (1 - y)", ") - (1 - y)"),
        ("not-averaged", "J / len(X)", "J"),
        ("bias-unit-last", "np.r_[1, h]", "np.r_[h, 1]"),
        ("penalty-missing", " + nn.penalty(Theta, lam, len(X))", ""),
    ],
    "sigmoid_gradient": [
        ("slope-of-z", "g * (1 - g)", "z * (1 - z)"),
        ("wrong-product", "*", "@"),
    ],
    "hidden_error": [
        ("slope-missing", " * (a_l * (1 - a_l))", ""),
        ("slope-of-a", "(a_l * (1 - a_l))", "nn.sigmoid_gradient(a_l)"),
        ("wrong-bias-row", "[1:]", "[:-1]"),
        ("bias-row-kept", "[1:]", ""),
        ("wrong-product", "@", "*"),
        ("wrong-product", "back *", "back @"),
        ("transpose-missing", ".T", ""),
    ],
    "backprop": [
        ("output-error-sign", "a[L] - Y.T", "Y.T - a[L]"),
        ("slope-on-output", "    D = {}", "    delta, D = delta * nn.sigmoid_gradient(z[L]), {}"),
        ("slope-missing", " * nn.sigmoid_gradient(z[l])", ""),
        ("slope-of-a", "gradient(z[l])", "gradient(a[l][1:])"),
        ("slope-of-z", "nn.sigmoid_gradient(z[l])", "z[l] * (1 - z[l])"),
        ("wrong-bias-row", "delta)[1:]", "delta)[:-1]"),
        ("bias-row-kept", "delta)[1:]", "delta)"),
        ("not-averaged", ".T / m", ".T"),
        ("averaged-twice", ".T / m", ".T / m / m"),
        ("lambda-not-over-m", "lam / m", "lam"),
        ("bias-penalised", "[:, 1:]", ""),
        ("first-row-spared", "[:, 1:]", "[1:]"),
        ("penalty-missing", "+= lam", "+= (l > 1) * lam"),
        ("wrong-product", "delta @ a", "delta * a"),
        ("one-hidden-layer-only", "len(Theta) + 1", "3"),
    ],
    "backprop/loop": [
        ("output-error-sign", "a[L] - Y[i]", "Y[i] - a[L]"),
        ("slope-missing", " * (a[l] * (1 - a[l]))", ""),
        ("slope-of-a", "(a[l] * (1 - a[l]))", "nn.sigmoid_gradient(a[l])"),
        ("wrong-bias-row", ")[1:]", ")[:-1]"),
        ("last-example-only", "+=", "="),
        ("wrong-product", "np.outer(d[l + 1], a[l])", "d[l + 1] * a[l]"),
        ("not-averaged", "Delta[l] / m", "Delta[l]"),
        ("bias-penalised", "W[:, 0] = 0", "pass"),
        ("first-row-spared", "W[:, 0] = 0", "W[0] = 0"),
        ("changes-its-input", ".copy()", ""),
    ],
    "backprop/rows": [
        ("slope-on-output", "out - Y", "(out - Y) * out * (1 - out)"),
        ("wrong-bias-row", "error @ W[:, 1:]", "error @ W[:, :-1]"),
        ("not-averaged", ") / len(X)", ")"),
        ("m-from-wrong-axis", ") / len(X)", ") / X.shape[1]"),
        ("wrong-product", "units * (1 - units)", "(units @ (1 - units))"),
        ("transposed", "return grads", "return {l: grads[l].T for l in grads}"),
    ],
    "unroll": [("row-major", '"F"', "")],
    "roll": [
        ("row-major", "(c, r).T", "(r, c)"),
        ("transposed", ".T", ""),
        ("offsets-not-added", "at += r * c", "pass"),
        ("offsets-not-added", "+=", "="),
    ],
    "numerical_gradient": [
        ("one-sided", "J(minus)) / (2 * epsilon)", "J(theta)) / epsilon"),
        ("one-sided", "J(minus)", "J(theta)"),
        ("divided-by-epsilon", "(2 * epsilon)", "epsilon"),
        ("no-copy", ".copy()", ""),
        ("no-copy", ".copy()", "[:]"),
    ],
    "numerical_gradient/in place": [
        ("nudge-not-undone", "theta[i] += epsilon  # back", "pass"),
        ("divided-by-epsilon", " / 2 /", " /"),
    ],
    "random_weights": [
        ("no-bias-column", " + 1)", ")"),
        ("transposed", "random(shape)", "random(shape[::-1])"),
        ("not-centred", " * 2 * epsilon - epsilon", " * epsilon"),
        ("not-centred", " - epsilon", ""),
        ("still-symmetric", "rng.random(shape)", "np.full(shape, rng.random())"),
        ("still-symmetric", "rng.random(shape)", "np.ones(shape) * rng.random(shape[1])"),
        ("rng-ignored", "default_rng(rng)", "default_rng()"),
        ("rng-ignored", "default_rng(rng)", "default_rng(42)"),
    ],
    "one_hot": [
        ("labels-from-one", "i, label]", "i, label - 1]"),
        ("transposed", "return Y", "return Y.T"),
    ],
    "one_hot/compare": [("labels-from-one", "arange(K)", "arange(1, K + 1)")],
    "predict": [
        ("labels-from-one", "axis=1)", "axis=1) + 1"),
        ("argmax-axis", "axis=1", "axis=0"),
        ("argmax-axis", ", axis=1", ""),
    ],
    "cost_function": [
        ("penalty-missing", "Y, lam)", "Y)"),
        ("penalty-missing", "Y, lam))", "Y))"),
        ("penalty-missing", "Y, lam),", "Y),"),
        ("row-major", "nn.unroll(", "(lambda D: np.hstack([M.ravel() for M in D.values()]))("),
    ],
}
