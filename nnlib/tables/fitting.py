"""Hold rows out, train on the rest, and judge the network beside two plainer rivals."""

import math
import warnings
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from numbers import Integral

import numpy as np
from threadpoolctl import threadpool_limits

import nnlib as nn
from nnlib import validation as valid
from nnlib.arrays import Array, Seed, Weights
from nnlib.language import tr
from nnlib.tables import features, limits
from nnlib.tables.features import Encoder
from nnlib.tables.matching import Layout
from nnlib.tables.model import Model
from nnlib.tables.table import Table

HELD_OUT = 0.25
_FLOAT32_FROM = 1_000_000  # cells of X. Half the time and memory matter only on a large table.


@dataclass(frozen=True, eq=False)
class Split:
    """Rows to train on and rows to judge by, both prepared as the training rows dictate."""

    X_train: Array = field(repr=False)
    y_train: Array = field(repr=False)
    X_held_out: Array = field(repr=False)
    y_held_out: Array = field(repr=False)
    feature_names: list[str]
    classes: list[str]
    train_rows: Array = field(repr=False)
    held_out_rows: Array = field(repr=False)
    encoders: list[Encoder] = field(repr=False)


def split(table: Table, rng: Seed = None) -> Split:
    """The rows and features that `fit` uses for this seed.

    A quarter of each class is held out. A class with fewer than four rows is all trained on.
    """
    from sklearn.model_selection import train_test_split

    if not isinstance(table, Table):
        raise TypeError(tr("Read the data first, as in fit(read_table(path))."))
    seed = int(np.random.default_rng(rng).integers(2**32))
    rows = np.arange(len(table))
    held_out = rows[np.bincount(table.y)[table.y] * HELD_OUT >= 1]
    if len(held_out):
        _, held_out = train_test_split(
            held_out, test_size=HELD_OUT, stratify=table.y[held_out], random_state=seed
        )
    held_out, train = np.sort(held_out), np.delete(rows, held_out)
    encoders = [features.learn(column, train) for column in table.inputs]
    names = features.feature_names(encoders)
    dtype = np.float32 if len(table) * len(names) >= _FLOAT32_FROM else np.float64
    return Split(
        X_train=features.encode(encoders, table.inputs, train, dtype),
        y_train=table.y[train],
        X_held_out=features.encode(encoders, table.inputs, held_out, dtype),
        y_held_out=table.y[held_out],
        feature_names=names,
        classes=table.classes,
        train_rows=train,
        held_out_rows=held_out,
        encoders=encoders,
    )


def fit(
    table: Table,
    hidden: Sequence[int] | int = (10,),
    lam: float = 0.1,
    rng: Seed = None,
    steps: int = 200,
    callback: Callable[[Weights, float], object] | None = None,
) -> Model:
    """Train a network on three quarters of the table, and judge it on the rest.

    `hidden` lists the units of each hidden layer. Two classes share one output unit; more have
    one each. `steps` and `callback` go to `train`. Give `rng` a seed to get the same model again.
    """
    layers = [hidden] if isinstance(hidden, Integral) else hidden
    if not isinstance(layers, Sequence | np.ndarray):
        raise ValueError(tr("hidden must list the units of each hidden layer, such as [10]."))
    units = [valid.as_count(size, f"hidden[{i}]") for i, size in enumerate(layers)]
    lam, rng = valid.as_non_negative(lam, "λ"), np.random.default_rng(rng)
    data = split(table, rng)
    K = len(table.classes)
    sizes = [len(data.feature_names), *units, 1 if K == 2 else K]
    weights = sum(map(math.prod, nn.weight_shapes(sizes).values()))
    limits.require_network(len(table), sum(sizes[1:]), weights)

    start, Y = nn.random_weights(sizes, rng=rng), nn.one_hot(data.y_train, sizes[-1])
    training = nn.train(start, data.X_train, Y, lam, steps, callback=callback)
    Theta = {l: matrix.astype(float) for l, matrix in training.Theta.items()}

    confusion, logistic, commonest = np.zeros((K, K), int), math.nan, math.nan
    if len(data.y_held_out):
        np.add.at(confusion, (data.y_held_out, nn.predict(Theta, data.X_held_out)), 1)
        logistic = _logistic_accuracy(data, lam)
        commonest = float(np.mean(data.y_held_out == np.bincount(data.y_train).argmax()))
    return Model(
        Theta=Theta,
        classes=table.classes,
        encoders=data.encoders,
        layout=Layout.of(table),
        lam=lam,
        costs=[float(J) for J in training.costs],
        training_rows=len(data.y_train),
        training_accuracy=float(np.mean(nn.predict(training.Theta, data.X_train) == data.y_train)),
        confusion=confusion,
        logistic_accuracy=logistic,
        commonest_accuracy=commonest,
    )


def _logistic_accuracy(data: Split, lam: float) -> float:
    from sklearn.exceptions import ConvergenceWarning
    from sklearn.linear_model import LogisticRegression

    rival = LogisticRegression(max_iter=200)
    lam = max(lam, 1e-8)
    # scikit-learn calls λ alpha from version 1.10. Python 3.11 gets one that takes C = 1/λ.
    penalty = {"alpha": lam} if "alpha" in rival.get_params() else {"C": 1 / lam}
    rival.set_params(**penalty)
    with warnings.catch_warnings(), threadpool_limits(1):  # numpy's and SciPy's threads compete
        warnings.simplefilter("ignore", ConvergenceWarning)
        warnings.filterwarnings("ignore", "The number of unique classes")
        return float(rival.fit(data.X_train, data.y_train).score(data.X_held_out, data.y_held_out))
