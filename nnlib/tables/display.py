"""What a table and a model say about themselves."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np

from nnlib.language import later, tr
from nnlib.symbols import architecture
from nnlib.tables.notes import listed, shorten
from nnlib.tables.page import Block, Rows, Sentence, caution, headline

if TYPE_CHECKING:
    from nnlib.tables.columns import Column
    from nnlib.tables.model import Model
    from nnlib.tables.table import Table

ENOUGH_ROWS = 30  # held out. With fewer, one row moves the accuracy by more than 3 points.
_MOST_LINES = 16
_MOST_CLASSES = 12
_KINDS = {
    "number": later("numbers"),
    "category": later("categories"),
    "label": later("the label"),
    "left out": later("left out"),
}


def table_blocks(table: Table) -> list[Block]:
    counts = (f"{shorten(name, 28)} ({count:,})" for name, count in table.counts.items())
    return [
        headline(
            tr(
                "{rows:,} rows. The label is {label!r}, with {count} classes.",
                rows=len(table),
                label=shorten(table.label),
                count=len(table.classes),
            )
        ),
        Sentence(tr("Classes: {counts}", counts=listed(counts, 30))),
        Rows(
            [[tr("column"), tr("read as"), tr("details"), tr("missing")], *_lines(table.columns)],
            numeric_from=3,
        ),
        *(caution(str(note)) for note in table.notes),
    ]


def _lines(columns: list[Column]) -> list[list[str]]:
    """A line for each column or, in a wide table, for each group that was read alike."""
    groups: dict[object, list[Column]] = {}
    for column in columns:
        alike = (column.kind, column.reason) if len(columns) > _MOST_LINES else column.name
        groups.setdefault(alike, []).append(column)
    lines = []
    for group in groups.values():
        names = listed((column.name for column in group), 4)
        if len(group) > 1:
            names = tr("{count} columns: {names}", count=len(group), names=names)
        missing = sum(column.missing for column in group)
        lines.append([names, tr(_KINDS[group[0].kind]), _details(group), f"{missing or ''}"])
    return lines


def _details(group: list[Column]) -> str:
    if group[0].reason:
        return tr(group[0].reason)
    if group[0].kind != "number":
        return listed(dict.fromkeys(name for column in group for name in column.categories), 5)
    low = np.fmin.reduce([np.fmin.reduce(column.values) for column in group])
    high = np.fmax.reduce([np.fmax.reduce(column.values) for column in group])
    return tr("from {low:.6g} to {high:.6g}", low=low, high=high)


def model_blocks(model: Model) -> list[Block]:
    blocks: list[Block] = [
        headline(
            tr(
                "This {sizes} network predicts {label!r}, with λ = {lam:g}.",
                sizes=architecture(model.sizes),
                label=shorten(model.label),
                lam=model.lam,
            )
        ),
        Sentence(
            tr(
                "It gets {accuracy:.0%} of its {rows:,} training rows right.",
                accuracy=model.training_accuracy,
                rows=model.training_rows,
            )
        ),
    ]
    if not model.held_out_rows:
        return [*blocks, caution(tr("There are too few rows to judge: none could be held out."))]
    scores = [
        [tr("held-out rows: {rows:,}", rows=model.held_out_rows), tr("accuracy")],
        [tr("this network"), f"{model.accuracy:.1%}"],
        [tr("logistic regression"), f"{model.logistic_accuracy:.1%}"],
        [tr("always the commonest class"), f"{model.commonest_accuracy:.1%}"],
    ]
    return [*blocks, Rows(scores), _confusion(model), *_certainty(model)]


def _confusion(model: Model) -> Block:
    if len(model.classes) <= _MOST_CLASSES:
        names = [shorten(name, 20) for name in model.classes]
        rows = [[name, *map(str, row)] for name, row in zip(names, model.confusion, strict=True)]
        return Rows([[tr("true ↓ predicted →"), *names], *rows], bold_diagonal=True)
    mistakes = model.confusion * ~np.eye(len(model.classes), dtype=bool)
    worst = sorted(np.argwhere(mistakes).tolist(), key=lambda pair: -mistakes[*pair])[:8]
    rows = [[model.classes[i], model.classes[j], str(mistakes[i, j])] for i, j in worst]
    return Rows([[tr("commonest mistakes: true class"), tr("predicted"), tr("rows")], *rows], 2)


def _certainty(model: Model) -> list[Block]:
    low, high = _wilson_interval(model.accuracy, model.held_out_rows)
    if model.held_out_rows < ENOUGH_ROWS:
        text = later(
            "There are too few rows to judge: on new rows, the accuracy could be anywhere from "
            "{low:.0%} to {high:.0%}."
        )
        blocks: list[Block] = [caution(tr(text, low=low, high=high))]
    else:
        text = later("On new rows like these, expect {low:.0%} to {high:.0%} (a 95% interval).")
        blocks = [Sentence(tr(text, low=low, high=high))]
    if unjudged := np.array(model.classes, object)[model.confusion.sum(axis=1) == 0].tolist():
        text = later("These classes have too few rows to hold any out, so are not judged: {names}.")
        blocks.append(caution(tr(text, names=listed(unjudged))))
    return blocks


def _wilson_interval(share: float, rows: int) -> tuple[float, float]:
    """Unlike ± two standard errors, it stays honest with few rows and at 100%."""
    spread = 1.96**2 / rows
    half = (spread * share * (1 - share) + spread**2 / 4) ** 0.5
    low, high = ((share + spread / 2 + side * half) / (1 + spread) for side in (-1, 1))
    return max(low, 0.0), high
