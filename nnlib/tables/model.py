"""A trained network, with all that it needs to read new rows."""

import math
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import Any

import numpy as np

import nnlib as nn
from nnlib import validation as valid
from nnlib.arrays import Array, Weights
from nnlib.language import tr
from nnlib.tables import archive, display, features, matching, octave, spelling
from nnlib.tables.columns import Column
from nnlib.tables.features import Encoder, OneHot, Scaled
from nnlib.tables.files import File, FilePath
from nnlib.tables.grid import Options
from nnlib.tables.matching import Layout
from nnlib.tables.page import Block, Displayed
from nnlib.tables.sources import Source, read_grid
from nnlib.tables.table import Table, gap_keys

_BLOCK_CELLS = 10_000_000  # predict on this much at a time, so memory does not grow with X


@dataclass(frozen=True, eq=False, repr=False)
class Model(Displayed):
    """`confusion[i, j]` counts the held-out rows of class i that were predicted as class j."""

    Theta: Weights
    classes: list[str]
    encoders: list[Encoder]
    layout: Layout
    lam: float
    costs: list[float]
    training_rows: int
    training_accuracy: float
    confusion: Array
    logistic_accuracy: float
    commonest_accuracy: float

    @property
    def label(self) -> str:
        return self.layout.label

    @property
    def sizes(self) -> list[int]:
        return nn.layer_sizes(self.Theta)

    @property
    def feature_names(self) -> list[str]:
        return features.feature_names(self.encoders)

    @property
    def held_out_rows(self) -> int:
        return int(self.confusion.sum())

    @property
    def accuracy(self) -> float:
        """The share of held-out rows that the network gets right; NaN if there are none."""
        return int(self.confusion.trace()) / self.held_out_rows if self.held_out_rows else math.nan

    def features(self, source: Source | Table, **options: Any) -> Array:
        """The filled, scaled, one-hot X that the network sees. Options are as for `predict`."""
        return features.encode(self.encoders, self._columns(source, **options))

    def predict(self, source: Source | Table, **options: Any) -> Array:
        """The name of the predicted class for each row, with or without a label column.

        The options are `read_table`'s header, sep, decimal, encoding, sheet and missing.
        """
        columns, block = self._columns(source, **options), max(1, _BLOCK_CELLS // sum(self.sizes))
        blocks = (slice(i, i + block) for i in range(0, len(columns[0].values), block))
        y = [
            nn.predict(self.Theta, features.encode(self.encoders, columns, rows)) for rows in blocks
        ]
        return np.array(self.classes, object)[np.concatenate(y)]

    def save(self, path: FilePath) -> None:
        """Write one .npz file, which `load` reads. It replaces nothing but an earlier model."""
        about = {
            "classes": self.classes,
            "encoders": [asdict(encoder) for encoder in self.encoders],
            "layout": asdict(self.layout),
            "lam": self.lam,
            "training_rows": self.training_rows,
        }
        accuracies = [self.training_accuracy, self.logistic_accuracy, self.commonest_accuracy]
        arrays = {f"Theta{l}": matrix for l, matrix in self.Theta.items()}
        arrays |= {"costs": np.array(self.costs), "accuracies": np.array(accuracies)}
        archive.write(path, about, arrays | {"confusion": self.confusion})

    def save_octave(self, path: FilePath) -> None:
        """Write Theta1, Theta2, … and the scaling to a .mat file, for Octave or MATLAB."""
        octave.write(path, self.Theta, self.encoders, self.classes)

    def _columns(self, source: Source | Table, missing: Any = (), **options: Any) -> list[Column]:
        if isinstance(source, Table):
            return _columns_of(source, self.encoders)
        words = [each.categories for each in self.encoders if isinstance(each, OneHot)]
        how = Options(
            missing=gap_keys(missing) | set(self.layout.missing),
            known_names=frozenset(map(spelling.fold, self.layout.names)),
            known_values=frozenset(
                spelling.key(w) for each in [*words, self.classes] for w in each
            ),
            **options,
        )
        return matching.match(read_grid(source, how), self.layout, self.encoders, self.classes)

    def _blocks(self) -> list[Block]:
        return display.model_blocks(self)


def _columns_of(table: Table, encoders: Sequence[Encoder]) -> list[Column]:
    places = matching.find([each.name for each in encoders], [each.name for each in table.columns])
    columns = [table.columns[i] for i in places]
    for column, encoder in zip(columns, encoders, strict=True):
        if column.kind != ("number" if isinstance(encoder, Scaled) else "category"):
            raise ValueError(
                tr(
                    "Column {name!r} was understood differently in this table. Give the model the "
                    "file itself.",
                    name=column.name,
                )
            )
    return columns


def load(file: File) -> Model:
    """Read a model that `Model.save` wrote. Nothing in the file is ever run."""
    about, arrays = archive.read(file)
    try:
        layers = range(1, sum(name.startswith("Theta") for name in arrays) + 1)
        training, logistic, commonest = map(float, arrays["accuracies"])
        layout = about["layout"]
        model = Model(
            Theta=valid.as_weights({l: arrays[f"Theta{l}"] for l in layers}),
            classes=_texts(about["classes"]),
            encoders=[_encoder(entry) for entry in about["encoders"]],
            layout=Layout(
                _texts(layout["names"]),
                layout["label"],
                layout["has_header"],
                _texts(layout["missing"]),
            ),
            lam=valid.as_non_negative(about["lam"], "λ"),
            costs=valid.as_vector(arrays["costs"], "J").tolist(),
            training_rows=valid.as_count(about["training_rows"], "m"),
            training_accuracy=training,
            confusion=arrays["confusion"],
            logistic_accuracy=logistic,
            commonest_accuracy=commonest,
        )
    except (KeyError, TypeError, ValueError, OverflowError) as error:
        raise archive.damaged() from error
    if not _hangs_together(model):
        raise archive.damaged()
    return model


def _texts(items: Any) -> list[str]:
    if not isinstance(items, list) or not all(isinstance(item, str) for item in items):
        raise TypeError(items)
    return items


def _encoder(entry: dict[str, Any]) -> Encoder:
    if "categories" in entry:
        return OneHot(entry["name"], _texts(entry["categories"]))
    fill, mean = valid.as_vector([entry["fill"], entry["mean"]], "x").tolist()
    return Scaled(entry["name"], fill, mean, valid.as_positive(entry["scale"], "x"))


def _hangs_together(model: Model) -> bool:
    K = len(model.classes)
    return (
        K >= 2
        and (model.sizes[0], model.sizes[-1]) == (len(model.feature_names), 1 if K == 2 else K)
        and all(np.isfinite(matrix).all() for matrix in model.Theta.values())
        and model.confusion.shape == (K, K)
        and model.confusion.dtype.kind == "i"
        and model.confusion.min() >= 0
        and all(
            name in model.layout.names for name in [model.label, *(e.name for e in model.encoders)]
        )
    )
