"""Text files as people save them give the clean file's table, or an error that settles it."""

import io
import tempfile

import numpy as np
import pytest

import nnlib as nn
from nnlib.tables.notes import TableWarning
from nnlib.tables.parsing import PARALLEL_BYTES

HEADER = ["size", "price", "colour", "class"]
ROWS = [
    ["1.5", "1200", "red", "good"],
    ["-2.25", "950", "blue", "bad"],
    ["0.5", "13400", "red", "bad"],
    ["3.75", "800", "blue", "good"],
    ["4", "1234567", "red", "good"],
    ["2.5", "70", "blue", "bad"],
]


def text(rows=(HEADER, *ROWS), sep=",", end="\n"):
    return "".join(sep.join(row) + end for row in rows)


def with_column(i, cells, sep=",", rows=ROWS):
    changed = [[*row[:i], cell, *row[i + 1 :]] for row, cell in zip(rows, cells, strict=True)]
    return text([HEADER, *changed], sep)


def read(content, *args, **options):
    return nn.read_table(
        content.encode() if isinstance(content, str) else content, *args, **options
    )


def notes(table):
    return " ".join(map(str, table.notes))


CLEAN = text()
LINES = CLEAN.splitlines(keepends=True)
COMMAS = [[row[0].replace(".", ","), *row[1:]] for row in ROWS]
SAME = {
    "semicolons": text(sep=";"),
    "tabs": text(sep="\t"),
    "bars": text(sep="|"),
    "spaces": text(sep=" "),
    "aligned": text([[cell.rjust(9) for cell in row] for row in (HEADER, *ROWS)], " "),
    "full-width commas": text(sep="，"),
    "comma and space": text(sep=", "),
    "spaces round cells": text(sep=" , ", end=" \n"),
    "CRLF": text(end="\r\n"),
    "CR": text(end="\r"),
    "doubled CR": text(end="\r\r\n"),
    "trailing commas": text(end=",,\n"),
    "trailing comma in the header": "".join([LINES[0].replace("\n", ",\n"), *LINES[1:]]),
    "trailing commas in the rows": LINES[0] + text(ROWS, end=",\n"),
    "empty first column": text([["", *row] for row in (HEADER, *ROWS)]),
    "all quoted": text([[f'"{cell}"' for cell in row] for row in (HEADER, *ROWS)]),
    "BOM": CLEAN.encode("utf-8-sig"),
    "UTF-16": text(sep="\t").encode("utf-16"),
    "title": "Shop survey, 2024\n\n" + CLEAN,
    "padded title": "Shop survey,,,\n,,,\n" + CLEAN,
    "title as wide as the table": "Results of my survey\n" + text(sep=" "),
    "title longer than the table": "Results of my survey in 2024\n" + text(sep=" "),
    "quote in the title": 'Sizes of 5" nails\n' + CLEAN,
    "metadata": "Author,Ann\nRows,6\n\n" + CLEAN,
    "comments": "# made today\n# by me, for you\n" + CLEAN,
    "comment between rows": "".join([*LINES[:3], "# second day, a, b, c, d, e\n", *LINES[3:]]),
    "comment among spaces": text([HEADER, *ROWS[:3], ["# day two"], *ROWS[3:]], " "),
    "numpy header": "# " + text(sep=" "),
    "Excel's sep line": "sep=;\n" + text(sep=";"),
    "empty rows": "\n\n" + "".join([*LINES[:3], "\n,,,\n  \n", *LINES[3:]]) + ",,,\n\n",
    "footer": CLEAN + "\nSource: my shop\n",
    "total": CLEAN + "Total,1250987,,\n",
    "header again": "".join([*LINES[:4], LINES[0], *LINES[4:]]),
    "decimal commas": text([HEADER, *COMMAS], ";"),
    "quoted decimal commas": with_column(0, [f'"{row[0]}"' for row in COMMAS]),
    "both decimal marks": with_column(0, ["1,5", "-2.25", "0,5", "3.75", "4", "2,5"], ";"),
    "thousands": with_column(1, ['"1,200"', "950", '"13,400"', "800", '"1,234,567"', "70"]),
    "thousands by points": with_column(
        1, ["1.200", "950", "13.400", "800", "1.234.567", "70"], ";", COMMAS
    ),
    "thousands by spaces": with_column(1, ["1 200", "950", "13\xa0400", "800", "1'234'567", "70"]),
    "money": with_column(1, ["$1200", "$950", "13400 €", "£800", "¥1234567", "$70.00"]),
    "signs": with_column(0, ["+1.5", "−2.25", ".5", "375%", "4e0", "２.５"]),
    "accountants' negatives": with_column(0, ["1.5", "2.25-", "0.5", "3.75", "4", "2.5"]),
    "full stops": with_column(3, ["good", "bad.", "bad", "good.", "good", "bad"]),
    "Markdown fence": "```csv\n" + CLEAN + "```\n",
    "Markdown": text([["", *row, ""] for row in (HEADER, ["---"] * 4, *ROWS)], "|"),
    "units": text([HEADER, ["cm", "EUR", "-", "-"], *ROWS]),
    "letter case": with_column(3, ["good", " BAD", "bad ", "Good", "good", "bad"]),
    "R's row names": text([HEADER, *([str(i), *row] for i, row in enumerate(ROWS, 1))], " "),
    "pandas' index": text([["", *HEADER], *([str(i), *row] for i, row in enumerate(ROWS))]),
}


@pytest.mark.parametrize("form", SAME)
def test_an_awkward_file_gives_the_clean_table(form):
    table = read(SAME[form])
    size, price, colour = table.inputs
    assert [size.name, price.name, colour.name, table.label] == HEADER
    assert size.values.tolist() == [1.5, -2.25, 0.5, 3.75, 4, 2.5]
    assert price.values.tolist() == [1200, 950, 13400, 800, 1234567, 70]
    assert (colour.categories, colour.values.tolist()) == (["blue", "red"], [1, 0, 1, 0, 1, 0])
    assert (table.classes, table.y.tolist()) == (["bad", "good"], [1, 0, 0, 1, 1, 0])


@pytest.mark.parametrize(
    "form", ["title", "comments", "comment between rows", "footer", "total", "header again"]
)
def test_skipped_rows_are_reported(form):
    assert "Skipped" in notes(read(SAME[form]))


@pytest.mark.parametrize(
    "words, encoding",
    [
        (["是", "否"], "gbk"),
        (["良性", "恶性"], "gbk"),
        (["高", "中", "低"], "gbk"),
        (["groß", "schön"], "cp1252"),
        (["groß", "süß"], "cp1252"),
        (["ação", "reação"], "cp1252"),
    ],
)
def test_a_few_foreign_words_among_many_numbers_are_decoded(words, encoding):
    rows = [f"{i * 0.37 % 5:.2f},{i % 7},{words[i % len(words)]}" for i in range(40)]
    table = nn.read_table("\n".join(["x,y,label", *rows]).encode(encoding), "label")
    assert set(table.classes) == set(words)


@pytest.mark.parametrize("word, encoding", [("良性", "gbk"), ("良性", "utf-8"), ("café", "cp1252")])
def test_a_first_foreign_word_after_a_megabyte_is_decoded(word, encoding):
    content = "x,class\n" + "1.25,good\n2.5,bad\n" * 60_000 + f"3,{word}\n" * 2
    assert read(content.encode(encoding)).counts[word] == 2


@pytest.mark.parametrize("rows_above", [0, 50_000])
def test_bytes_that_are_not_in_the_named_encoding_are_refused(rows_above):
    with pytest.raises(ValueError, match="cannot be read as utf-8"):
        read((CLEAN + LINES[1] * rows_above + "1,2,grün,bad\n").encode("cp1252"), encoding="utf-8")


def test_a_large_file_is_read_like_a_small_one_and_leaves_no_copy(tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    rows = text(COMMAS, ";", "\r\n") + '\r\n?;5;"dark\nred";bad\r\n'
    top, copies = '\ufeff"Résumé of\nthe survey"\r\n\r\n' + ";".join(HEADER) + "\r\n", 40_000
    assert len(rows) * copies > PARALLEL_BYTES
    small, large = read(top + rows), read(top + rows * copies)
    for one, many in zip(small.columns, large.columns, strict=True):
        assert (one.name, one.kind, one.categories) == (many.name, many.kind, many.categories)
        np.testing.assert_array_equal(np.tile(one.values, copies), many.values)
    with pytest.raises(ValueError, match=f"Row {3 + 8 * copies + 1} has more cells"):
        read(top + rows * copies + "1;2;3;4;5;6;7\r\n" + rows * 3)
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("encoding", ["gbk", "utf-8", "utf-16"])
def test_chinese_is_decoded(encoding):
    table = read(
        "密度,色泽,好瓜\n0.6,青绿,是\n0.7,乌黑,是\n0.2,青绿,否\n0.3,乌黑,否\n".encode(encoding)
    )
    assert (table.label, table.counts) == ("好瓜", {"否": 2, "是": 2})


def test_an_accent_far_down_a_long_file_is_decoded():
    assert "thé" in read(CLEAN + text(ROWS) * 3000 + "1,2,red,thé\n").classes


def test_paths_open_files_and_bytes_are_all_read(tmp_path):
    path = tmp_path / "shop.xlsx"  # the contents decide, not the name
    path.write_text(CLEAN)
    sources = [
        path,
        str(path),
        io.BytesIO(CLEAN.encode()),
        io.StringIO(CLEAN),
        memoryview(CLEAN.encode()),
    ]
    assert [len(nn.read_table(source)) for source in sources] == [6] * 5


@pytest.mark.parametrize(
    ("content", "rows", "has_header"),
    [
        (text(ROWS), 6, False),
        ("?,1200,red,good\n" + text(ROWS), 7, False),
        ("#DIV/0!,1200,red,good\n" + text(ROWS), 7, False),
        ("1.5,,,good\n" + text(ROWS), 7, False),
        ("9,9,green,odd\n" + text(ROWS), 7, False),
        ("0,1,2,3\n" + text(ROWS), 6, True),
        ("2019,2020,colour,class\n" + text(ROWS), 6, True),
        ("0,1,2,label\n" + "1,5,2,0\n3,1,7,1\n" * 3, 6, True),
        ("sunny,hot,no\nrainy,hot,yes\nsunny,cool,yes\nrainy,cool,no\n", 4, False),
        ("sky,air,play\nsunny,hot,no\nrainy,hot,yes\nsunny,cool,yes\nrainy,cool,no\n", 4, True),
        ("5more,low,a\n" + "2,low,a\n3,high,b\n4,low,b\n5more,high,a\n" * 3, 13, False),
        ("0,0,0\n0,1,1\n1,0,1\n1,1,0\n", 4, False),
    ],
)
def test_the_first_row_is_a_header_only_if_it_differs_from_the_data(content, rows, has_header):
    table = read(content, -1)
    assert (len(table), table.has_header) == (rows, has_header)


def test_a_doubtful_first_row_is_settled_by_header():
    content = "5.1,oops,1.4,0\n" + "4.9,3.0,1.4,0\n6.1,2.8,4.0,1\n" * 3
    with pytest.raises(ValueError, match="header=True or header=False"):
        read(content)
    assert len(read(content, header=False, missing="oops")) == 7
    assert len(read(content, header=True)) == 6


@pytest.mark.parametrize("mark", [".", ","])
def test_a_mark_that_could_be_thousands_is_settled_by_decimal(mark):
    content = f"x;class\n1{mark}234;a\n987;b\n2{mark}500;a\n12;b\n"
    with pytest.raises(ValueError, match=rf"row 2.*1\{mark}234.*decimal="):
        read(content)
    assert read(content, decimal=mark).inputs[0].values[0] == 1.234
    assert read(content, decimal=".,".replace(mark, "")).inputs[0].values[0] == 1234


def test_other_columns_settle_a_mark_that_could_be_thousands():
    table = read("x;z;class\n1.234;0,5;a\n987;1,5;b\n2.500;2;a\n12;3;b\n")
    assert table.inputs[0].values.tolist() == [1234, 987, 2500, 12]


def test_decimal_commas_that_begin_late_are_read():
    table = read("x;class\n" + "1;a\n2;b\n" * 200 + "2,5;a\n")
    assert table.inputs[0].values[-1] == 2.5


def test_gaps_are_counted_however_they_are_spelt():
    size = read(with_column(0, ["?", " NA", "-", "#DIV/0!", "4", "2.5"])).inputs[0]
    np.testing.assert_array_equal(size.values, [np.nan] * 4 + [4, 2.5])


def test_rows_without_a_label_are_left_out_with_a_warning():
    with pytest.warns(TableWarning, match=r"no label: 2 \(rows 3, 6\)"):
        table = read(with_column(3, ["good", "", "bad", "good", "?", "bad"]))
    assert table.inputs[1].values.tolist() == [1200, 13400, 800, 70]
    assert "rows 3, 6" in repr(table)


def test_a_short_row_is_reported():
    assert "Rows 3 end early" in notes(read("class,x,z\na,1,2\nb,3\na,4,5\nb,6,\n"))


def test_repeated_and_empty_names_are_made_distinct():
    table = read("x,X,,class\n1,2,3,a\n4,1,6,b\n2,2,2,a\n")
    assert [column.name for column in table.inputs] == ["x", "X (2)", "#2"]


def test_quoted_cells_keep_their_separators_and_line_breaks():
    table = read('"x\n(cm)",class\n1,"a, b"\n5,"c\nd"\n3,"a, b"\n2,"c\nd"\n')
    assert (table.inputs[0].name, table.counts) == ("x (cm)", {"a, b": 2, "c d": 2})


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "empty"),
        (" \n\n", "empty"),
        (LINES[0], "no rows"),
        ("x\n1\n2\n", "one column"),
        (b"\x89PNG\r\n\x1a\n" + bytes(range(256)), "not a table"),
        (CLEAN + "1,2,dark,red,good\n", "Row 8 has more cells"),
        (CLEAN + text(ROWS) * 50 + "1,2,a,b,c,d,good\n", "Row 308 has more cells"),
        (text(sep=" ") + "1 red good\n", "Row 8 has too few cells"),
        (text([HEADER, *COMMAS]), "decimal commas"),
        (CLEAN + '1,2,"red,good\n3,4,red,bad\n1,2,"red,good\n', "quotation mark in row 8"),
        ("unit " + text(sep=" "), "each name as one word"),
        (CLEAN + '1,2,"red,good\n' + text(ROWS), "quotation mark"),
        (with_column(0, ["1.5", "2..5", "3", "4", "5", "6"]), r"row 3 has '2\.\.5'.*missing="),
        (with_column(0, ["1.5", "inf", "3", "4", "5", "6"]), "row 3 has 'inf'"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_broken_file_is_refused_with_its_cause(content, message):
    with pytest.raises(ValueError, match=message):
        read(content)


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(FileNotFoundError, match=r"absent\.csv"):
        nn.read_table(tmp_path / "absent.csv")
