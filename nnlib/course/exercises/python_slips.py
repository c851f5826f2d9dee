"""What Python's own error usually means when an equation has been copied too literally."""

import re

from nnlib.language import later, tr

_MEANINGS = {
    r"TypeError: .*(for \^|bitwise_xor)": later("In Python a power is written **, not ^."),
    r"TypeError: '(numpy\.\w+|float|int)' object is not callable": later(
        "Python reads a(b) as a call. Is a * missing, or does a variable hide a function's name?"
    ),
    r"IndexError: (list|tuple) index out of range": later(
        "Layers count from 1 and Python's lists from 0. At which index is layer 1?"
    ),
    r"KeyError: -?\d+$": later(
        "That dict has no such layer. Θ is keyed from 1 to L − 1, a from 1 to L, and z and δ "
        "from 2 to L. Has that entry been computed yet?"
    ),
    r"ValueError: operands could not be broadcast": later(
        "Entry by entry, both sides need the same shape. Which one is not as you expected?"
    ),
}


def meaning_of(message: str) -> str | None:
    return next((tr(text) for error, text in _MEANINGS.items() if re.match(error, message)), None)
