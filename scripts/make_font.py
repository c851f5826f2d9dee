"""Cut Noto Sans CJK SC down to the characters that a figure is likely to need.

python -m scripts.make_font [NotoSansCJK-Regular.ttc]

The default path is where Debian's fonts-noto-cjk puts the collection.
"""

import argparse
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTCollection, TTFont

from nnlib.course.drawing.lettering import CHINESE_FONT

DEBIAN = Path("/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc")
FAMILY = "nnlib Sans SC"  # "Noto" is a trademark, and this is a modified font
POSTSCRIPT_NAME = "nnlibSansSC-Regular"

ASCII, PUNCTUATION, FULL_WIDTH = range(0x20, 0x7F), range(0x3000, 0x3040), range(0xFF01, 0xFF66)
DASHES_AND_QUOTES, CURRENCIES = range(0x2010, 0x2028), range(0xFFE0, 0xFFE7)


def double_byte(encoding: str, first: int, last: int) -> set[int]:
    """The characters that `encoding` places from `first` to `last`."""
    decoded = (code.to_bytes(2).decode(encoding, "ignore") for code in range(first, last + 1))
    return {ord(text) for text in decoded if len(text) == 1 and not text.isascii()}


def characters() -> set[int]:
    gb2312 = double_byte("gb2312", 0xA1A1, 0xF7FE)
    big5_level_1 = double_byte("big5", 0xA440, 0xC67E)
    blocks = ASCII, PUNCTUATION, FULL_WIDTH, DASHES_AND_QUOTES, CURRENCIES
    return gb2312.union(big5_level_1, *blocks, [ord("·")])


def rename(font: TTFont) -> None:
    names = {1: FAMILY, 3: POSTSCRIPT_NAME, 4: FAMILY, 6: POSTSCRIPT_NAME}
    for record in font["name"].names:
        record.string = names.get(record.nameID, record.string)
    outlines = font["CFF "].cff
    outlines.fontNames = [POSTSCRIPT_NAME]
    outlines.topDictIndex[0].FamilyName = outlines.topDictIndex[0].FullName = FAMILY


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("collection", nargs="?", type=Path, default=DEBIAN)
    fonts = TTCollection(parser.parse_args().collection, recalcTimestamp=False).fonts
    font = next(font for font in fonts if font["name"].getDebugName(1) == "Noto Sans CJK SC")
    options = subset.Options(
        hinting=False,
        desubroutinize=True,
        layout_features=[],
        name_IDs=[0, 1, 2, 3, 4, 5, 6, 7, 13, 14],  # with the copyright and the licence
    )
    options.drop_tables += ["vhea", "vmtx", "VORG", "BASE"]  # for vertical writing
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=characters())
    subsetter.subset(font)
    rename(font)
    font.save(CHINESE_FONT)
    size = CHINESE_FONT.stat().st_size
    print(f"{CHINESE_FONT.name}: {len(font.getBestCmap())} characters, {size} bytes")


if __name__ == "__main__":
    main()
