"""`read_table` beside `pandas.read_csv` on the same clean file."""

import tempfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd

import nnlib as nn
from benchmarks.timing import Row, interleaved

SHAPES = [(100_000, 100, 0), (100_000, 10, 0), (100_000, 5, 5), (10_000, 10, 0)]


def write_table(file: Path, m: int, numbers: int, categories: int) -> None:
    rng = np.random.default_rng(0)
    columns = {f"number {j}": rng.normal(size=m).round(4) for j in range(numbers)}
    words = np.array(["north", "south", "east", "west"])
    columns |= {f"category {j}": rng.choice(words, m) for j in range(categories)}
    pd.DataFrame(columns | {"label": rng.choice(["yes", "no"], m)}).to_csv(file, index=False)


def rows() -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "table.csv"
        for m, numbers, categories in SHAPES:
            write_table(file, m, numbers, categories)
            readers = partial(nn.read_table, file, "label"), partial(pd.read_csv, file)
            ours, theirs = interleaved(*readers, rounds=5)
            what = f"`read_table`, {m:,} rows, {numbers} numbers and {categories} categories"
            yield Row(what, ours, "`pandas.read_csv`", theirs, goal=2)
