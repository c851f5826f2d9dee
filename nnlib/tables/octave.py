"""The weights, and the scaling that they expect, as a .mat file."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np

from nnlib.arrays import Weights
from nnlib.tables.features import Encoder, Scaled, feature_names
from nnlib.tables.files import FilePath, write_atomically

_MARK = "nnlib_export_version"


def write(path: FilePath, Theta: Weights, encoders: Sequence[Encoder], classes: list[str]) -> None:
    from scipy.io import savemat

    fill, mu, sigma = np.transpose(
        [
            (each.fill, each.mean, each.scale) if isinstance(each, Scaled) else (0.0, 0.0, 1.0)
            for each in encoders
            for _ in each.feature_names
        ]
    )
    variables: dict[str, Any] = {_MARK: 1.0} | {f"Theta{l}": Theta[l] for l in Theta}
    variables |= {
        "fill_value": fill,
        "mu": mu,
        "sigma": sigma,
        "feature_names": np.array(feature_names(encoders), object),
        "classes": np.array(classes, object),
    }
    write_atomically(path, lambda stream: savemat(stream, variables), _is_export)


def _is_export(path: Path) -> bool:
    with path.open("rb") as stream:
        return _MARK.encode() in stream.read(256)
