"""`read_table` beside `pandas.read_csv`, and how reading, fitting and predicting grow with rows."""

import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd

import nnlib as nn
from benchmarks.timing import Row, interleaved, peak_megabytes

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


def reading(folder: Path) -> Iterator[Row]:
    clean, messy = folder / "clean.csv", folder / "awkward.csv"
    for name, shape in SHAPES.items():
        make_frame(ROWS, *shape).to_csv(clean, index=False)
        messy.write_bytes(awkward(clean.read_text()))
        readers = [partial(nn.read_table, file) for file in (clean, messy)]
        pandas, *ours = interleaved(partial(pd.read_csv, clean), *readers, rounds=5)
        for kind, ms in zip(("clean", "awkward"), ours, strict=True):
            yield Row(f"`read_table`, {name} columns, {kind}", ms, "`read_csv`, clean", pandas, 2)


def stages(file: Path, m: int) -> dict[str, Callable[[], object]]:
    make_frame(m, *SHAPES["100 mixed"]).to_csv(file, index=False)
    read = partial(nn.read_table, file)
    fit = partial(nn.fit, read(), rng=0, steps=50)
    return {"read_table": read, "fit": fit, "predict": partial(fit().predict, file)}


def growth(folder: Path) -> Iterator[Row]:
    """Ten times the rows may cost ten times as much, with a fifth to spare."""
    large, small = stages(folder / "large.csv", ROWS), stages(folder / "small.csv", ROWS // 10)
    for name in large:
        what, pair = f"`{name}`, 100,000 rows by 100 columns", (large[name], small[name])
        slow, quick = interleaved(*pair, rounds=1)
        yield Row(what, slow, "10,000 rows", quick, goal=12)
        most, least = map(peak_megabytes, pair)
        yield Row(f"{what}, peak memory", most, "10,000 rows", least, goal=12, unit="MB")


def rows() -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as folder:
        yield from reading(Path(folder))
        yield from growth(Path(folder))
