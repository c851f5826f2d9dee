"""What the playground trains on: a built-in set or a table, with the code that makes it."""

from dataclasses import dataclass, field, replace
from functools import lru_cache

import numpy as np
from matplotlib.ticker import MaxNLocator

from nnlib.arrays import Array
from nnlib.course.drawing import plane
from nnlib.course.drawing.pen import Axis
from nnlib.datasets import PLANE_SETS
from nnlib.language import tr
from nnlib.symbols import significant
from nnlib.tables import Table, split
from nnlib.tables.features import Scaled

TAKE_CLASSES = ("circles", "spirals", "blobs")  # the other built-in sets always have two
MOST_ROWS = 1000
MOST_FEATURES = 1000
_WORK = 400_000  # rows × (features + 10 × classes) that keeps a step near a millisecond


@dataclass(frozen=True)
class Feature:
    """A column of X. `axis` spans its values as the network sees them."""

    axis: Axis
    mean: float = 0.0  # over the training rows


@dataclass(frozen=True, eq=False)
class Examples:
    X: Array
    y: Array
    X_held_out: Array
    y_held_out: Array
    classes: list[str]
    features: list[Feature]
    code: list[str] = field(repr=False)  # lines that set X and y
    rows_in_table: int = 0

    @property
    def outputs(self) -> int:
        return 1 if len(self.classes) == 2 else len(self.classes)

    @property
    def is_sample(self) -> bool:
        return len(self.y) + len(self.y_held_out) < self.rows_in_table


@lru_cache(maxsize=32)
def built_in(name: str, classes: int, noise: float) -> Examples:
    choices = {"classes": classes} if name in TAKE_CLASSES else {}
    m = 40 * (choices.get("classes", 2) + 4)
    data = PLANE_SETS[name](m, noise, **choices)
    train, held_out = data.split(0.5, 0.5)
    arguments = ", ".join(f"{k}={v!r}" for k, v in {"m": m, "noise": noise, **choices}.items())
    code = [
        f"train, held_out = nn.datasets.{name}({arguments}).split(0.5, 0.5)",
        "X, y = train.X, train.y",
    ]
    features = [Feature(plane.X1), Feature(plane.X2)]
    return Examples(train.X, train.y, held_out.X, held_out.y, data.classes, features, code)


def from_table(table: Table, origin: str) -> Examples:
    """The rows that `fit(table, rng=0)` uses, or a sample. `origin` is the line that reads it."""
    data = split(table, rng=0)
    m, n = data.X_train.shape
    if n > MOST_FEATURES:
        raise ValueError(
            tr(
                "The table gives {found:,} features, and the playground takes {limit:,}. "
                "Use nn.fit, or leave columns out with ignore=[…].",
                found=n,
                limit=MOST_FEATURES,
            )
        )
    most = min(MOST_ROWS, _WORK // (n + 10 * len(data.classes)))
    rows, held_out = _sample(m, most), _sample(len(data.y_held_out), most // 2)
    code = [origin, "data = nnlib.tables.split(table, rng=0)", "X, y = data.X_train, data.y_train"]
    if m > most:
        code += [
            f"rows = np.random.default_rng(0).permutation({m})[:{most}]",
            "X, y = X[rows], y[rows]",
        ]
    X = data.X_train[rows]
    scalings = [
        (encoder.mean, encoder.scale) if isinstance(encoder, Scaled) else None
        for encoder in data.encoders
        for _ in encoder.feature_names
    ]
    features = [
        Feature(_axis(name, X[:, j], scalings[j]), float(data.X_train[:, j].mean()))
        for j, name in enumerate(data.feature_names)
    ]
    judged = data.X_held_out[held_out], data.y_held_out[held_out]
    return Examples(X, data.y_train[rows], *judged, data.classes, features, code, len(table))


def _sample(m: int, most: int) -> Array | slice:
    return np.random.default_rng(0).permutation(m)[:most] if m > most else slice(None)


def _axis(name: str, values: Array, scaling: tuple[float, float] | None) -> Axis:
    """Its ticks are in the table's own units."""
    if scaling is None:
        return Axis(-0.3, 1.3, name, ticks=[0, 1])
    low, high = float(values.min()), float(values.max())
    span, (mean, scale) = high - low or 1.0, scaling
    axis = Axis(low - 0.1 * span, high + 0.1 * span)
    ends = (mean + scale * end for end in (axis.low, axis.high))
    marks = MaxNLocator(3, steps=[1, 2, 5]).tick_values(*ends)
    ticks = {(mark - mean) / scale: significant(mark) for mark in marks}
    return replace(
        axis, label=name, ticks={x: ticks[x] for x in ticks if axis.low <= x <= axis.high}
    )


def most_telling(examples: Examples) -> list[int]:
    """The features in order of how much of their variance lies between the classes."""
    X, y = examples.X.astype(float), examples.y
    between = sum((y == k).mean() * (X[y == k].mean(0) - X.mean(0)) ** 2 for k in np.unique(y))
    order: list[int] = np.argsort(-between / (X.var(0) + 1e-12), kind="stable").tolist()
    return order
