"""The course's symbols as plain Unicode, for messages and labels."""

import math
from collections.abc import Iterable

_RAISED = str.maketrans("0123456789-+()lL", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁺⁽⁾ˡᴸ")
_LOWERED = str.maketrans("0123456789ij", "₀₁₂₃₄₅₆₇₈₉ᵢⱼ")


def superscript(text: object) -> str:
    return str(text).translate(_RAISED)


def subscript(text: object) -> str:
    return str(text).translate(_LOWERED)


def symbol(letter: str, layer: int | str, *index: int | str) -> str:
    """symbol("Θ", 2) is Θ⁽²⁾, and symbol("Θ", 2, 1, 0) is Θ₁₀⁽²⁾."""
    separator = "," if any(len(str(i)) > 1 for i in index) else ""
    return letter + separator.join(map(subscript, index)) + superscript(f"({layer})")


def number(value: float, digits: int = 2) -> str:
    """A rounded number with a true minus sign, and never −0.00."""
    return f"{value:z.{digits}f}".replace("-", "−")


def significant(value: float, digits: int = 6) -> str:
    """At most `digits` significant digits, with a true minus sign, and never −0."""
    return f"{value:z.{digits}g}".replace("-", "−")


def brief(value: float, digits: int) -> str:
    """At most six characters, whatever a learner's function returned."""
    if math.isnan(value):
        return "NaN"
    if abs(value) > 9999:
        return ">10⁴" if value > 0 else "<−10⁴"
    whole_digits = len(str(int(round(abs(value), digits))))
    return number(value, max(digits + 1 - whole_digits, 0))


def scientific(value: float, digits: int = 1) -> str:
    """3.2×10⁻⁵, or 10⁻⁵ alone where the digits are 1."""
    if value == 0:
        return "0"
    mantissa, exponent = f"{value:.{digits}e}".split("e")
    power = "10" + superscript(int(exponent))
    return power if float(mantissa) == 1 else f"{mantissa.replace('-', '−')}×{power}"


def architecture(sizes: Iterable[int]) -> str:
    """The layers' sizes, as in 400-25-10."""
    return "-".join(map(str, sizes))
