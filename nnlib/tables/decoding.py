"""A text file's bytes as UTF-8. chardet finds their encoding."""

import re

import chardet

from nnlib.language import tr

_SAMPLE_BYTES = 500_000
_COMMON_CHINESE = re.compile(rb"(?:[\t-\x7f]++|[\xa1-\xd7][\xa1-\xfe])*+")  # GB2312, level 1


def as_utf8(data: bytes, encoding: str | None) -> bytes:
    """UTF-8 is handed on as it is, perhaps with a byte order mark, and checked as it is parsed."""
    encoding = encoding or _encoding_of(data)
    if encoding and encoding.lower() not in ("ascii", "utf-8", "utf-8-sig"):
        try:
            data = data.decode(encoding).encode()
        except (UnicodeError, LookupError):
            raise unreadable_as(encoding) from None
    if encoding is None or b"\0" in data:
        raise ValueError(tr("This file is not a table. Save it as CSV, .xlsx or .mat."))
    # pandas counts rows wrongly when they end in a lone carriage return.
    return (data if b"\n" in data else data.replace(b"\r", b"\n")).removesuffix(b"\x1a")


def unreadable_as(encoding: str) -> ValueError:
    return ValueError(
        tr(
            'The file cannot be read as {encoding}. Name its encoding, as in encoding="gbk".',
            encoding=encoding,
        )
    )


def _encoding_of(data: bytes) -> str | None:
    starts = range(0, len(data), _SAMPLE_BYTES // 2)  # ASCII tells nothing, so look past it
    start = next((i for i in starts if not data[i : i + starts.step].isascii()), 0)
    sample = data[start : start + _SAMPLE_BYTES + 1]
    found = chardet.detect(
        sample, encoding_era=chardet.EncodingEra.MODERN_WEB, max_bytes=_SAMPLE_BYTES
    )
    # chardet rules out Chinese when it has few different characters, as labels of 是 and 否 do.
    is_guess = found["confidence"] < 0.5 and found["language"] not in ("zh", "ja", "ko")
    return "gbk" if is_guess and _COMMON_CHINESE.fullmatch(data, start) else found["encoding"]
