"""The digits that lesson 08's explorers learn from, and are judged on."""

from functools import cache

from nnlib.datasets import Dataset, digits

SUBSET = 1000  # of the 3,000 training digits, so that a picture settles quickly


@cache
def explorer_digits() -> tuple[Dataset, Dataset]:
    """Some of the lesson's training digits, and all its validation digits. No test digit."""
    training, validation, _ = digits().split(0.6, 0.2, 0.2)
    return training.take(slice(SUBSET)), validation
