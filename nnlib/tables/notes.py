"""What the reader must be told, kept untranslated until it is shown."""

import warnings
from collections.abc import Iterable
from itertools import islice

from nnlib.language import tr


class TableWarning(UserWarning):
    """Some rows or cells could not be used as they stand."""


class Note:
    def __init__(self, text: str, /, **values: object) -> None:
        self.text, self.values = text, values

    def __str__(self) -> str:
        return tr(self.text, **self.values)


def warn(message: object) -> None:
    # Without a registry it shows every time, and without a path it is the same on every machine.
    warnings.warn_explicit(str(message), TableWarning, "nnlib", 0)


def shorten(text: str, width: int = 40) -> str:
    return text if len(text) <= width else text[: width - 1] + "…"


def listed(items: Iterable[object], most: int = 6) -> str:
    """The first few items, with … in place of the rest."""
    first = [shorten(str(item)) for item in islice(items, most + 1)]
    return ", ".join(first if len(first) <= most else [*first[:most], "…"])
