"""What a verdict leaves in a saved notebook, and how to read it back."""

from collections.abc import Iterable, Iterator
from typing import Any, NotRequired, TypedDict

MIME_TYPE = "application/vnd.nnlib.verdict+json"
VERSION = 1
PASSED, FAILED, NOT_ATTEMPTED = RESULTS = ("passed", "failed", "not-attempted")


class Record(TypedDict):
    version: int
    exercise: str
    result: str  # one of RESULTS
    mistakes: list[str]  # the ids named by this verdict
    earlier: list[str]  # the ids named on earlier attempts, each once, oldest first
    attempts: int
    time: NotRequired[str]  # ISO 8601 in UTC; absent when not attempted


def read_records(notebook: Any) -> list[Record]:
    """The verdicts in a notebook's parsed JSON, top to bottom. Anything malformed is left out."""
    bundles = (
        output.get("data")
        for cell in dicts_under(notebook, "cells")
        for output in dicts_under(cell, "outputs")
    )
    found: Iterator[Any] = (bundle.get(MIME_TYPE) for bundle in bundles if isinstance(bundle, dict))
    return [record for record in found if _is_record(record)]


def latest(records: Iterable[Record]) -> Record:
    """Cells get copied and moved, so a verdict's time decides and its place does not."""
    return max(
        records, key=lambda r: (r["result"] != NOT_ATTEMPTED, r.get("time", ""), r["attempts"])
    )


def dicts_under(parent: Any, key: str) -> list[dict[str, Any]]:
    items = parent.get(key) if isinstance(parent, dict) else None
    return [item for item in items if isinstance(item, dict)] if isinstance(items, list) else []


def _is_record(record: Any) -> bool:
    return (
        isinstance(record, dict)
        and record.get("version") == VERSION
        and isinstance(record.get("exercise"), str)
        and record.get("result") in RESULTS
        and _are_ids(record.get("mistakes"))
        and _are_ids(record.get("earlier"))
        and isinstance(record.get("attempts"), int)
        and isinstance(record.get("time", ""), str)
    )


def _are_ids(ids: Any) -> bool:
    return isinstance(ids, list) and all(isinstance(each, str) for each in ids)
