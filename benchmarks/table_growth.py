"""Time and memory of read_table, fit and predict at 10,000 and 100,000 rows.

python benchmarks/table_growth.py [reading | growth]
"""

import sys
import tempfile
import time
import tracemalloc
from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd

import nnlib as nn

ROWS = 100_000
SHAPES = {"5 numeric": (5, 0), "5 mixed": (3, 2), "100 numeric": (100, 0), "100 mixed": (70, 30)}


def make_frame(rows: int, numbers: int, words: int) -> pd.DataFrame:
    """Numbers with four decimals, words from a list of five, and a label of three classes."""
    rng = np.random.default_rng(0)
    X = rng.normal(size=(rows, numbers)).round(4)
    colours = np.array(["red", "green", "blue", "dark grey", "white"])
    columns = {f"x{i}": X[:, i] for i in range(numbers)}
    columns |= {f"word{i}": rng.choice(colours, rows) for i in range(words)}
    score = X[:, 0] * X[:, 1] + 0.3 * rng.normal(size=rows)
    label = np.array(["low", "middle", "high"])[np.digitize(score, [-0.3, 0.3])]
    return pd.DataFrame(columns | {"label": label})


def awkward(clean: str) -> bytes:
    """A BOM, a title, semicolons, decimal commas, CRLF, and ? in 1% of the first column."""
    lines = clean.replace(",", ";").replace(".", ",").splitlines()
    lines[50::100] = ["?;" + line.partition(";")[2] for line in lines[50::100]]
    return "\r\n".join(["Survey results", "", *lines]).encode("utf-8-sig")


def seconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start


def megabytes(work: Callable[[], object]) -> float:
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6


def reading(folder: Path) -> None:
    print("| columns | `read_csv`, clean | `read_table`, clean | `read_table`, awkward |")
    print("| --- | --- | --- | --- |")
    clean, messy = folder / "clean.csv", folder / "awkward.csv"
    for name, shape in SHAPES.items():
        make_frame(ROWS, *shape).to_csv(clean, index=False)
        messy.write_bytes(awkward(clean.read_text()))
        readers = [
            partial(pd.read_csv, clean),
            *(partial(nn.read_table, p) for p in (clean, messy)),
        ]
        base, *ours = np.min([[seconds(read) for read in readers] for _ in range(5)], axis=0)
        print(f"| {name} | {base:.3f} s |", *(f"{each / base:.2f}× |" for each in ours), flush=True)


def growth(folder: Path) -> None:
    print("| rows | file | `read_table` | `fit`, 50 steps | `predict` |")
    print("| --- | --- | --- | --- | --- |")
    path = folder / "growth.csv"
    for rows in (ROWS // 10, ROWS):
        make_frame(rows, *SHAPES["100 mixed"]).to_csv(path, index=False)
        fit = partial(nn.fit, nn.read_table(path), rng=0, steps=50)
        stages: list[Callable[[], object]] = [
            partial(nn.read_table, path),
            fit,
            partial(fit().predict, path),
        ]
        costs = (f"{seconds(stage):.2f} s, {megabytes(stage):.0f} MB |" for stage in stages)
        print(f"| {rows:,} | {path.stat().st_size / 1e6:.0f} MB |", *costs, flush=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        for measure in (reading, growth):
            if sys.argv[1:] in ([], [measure.__name__]):
                measure(Path(scratch))
