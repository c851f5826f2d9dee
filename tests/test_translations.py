import ast
import re
from string import Formatter

import nbformat
import pytest
from matplotlib.font_manager import findfont, get_font

from nnlib.course.drawing.lettering import CHINESE_FONT
from nnlib.language import catalogue
from scripts.editions import read_translations, texts, translate, translation_file
from scripts.lessons import edition, lessons
from scripts.messages import PACKAGE, marked_arguments, messages_by_area

CHINESE = re.compile(r"[\u3000-\u9fff\uff00-\uffef]")
ENGLISH_SENTENCE = re.compile(r"\b(the|is|and|of|with|your) [a-z]{2,} [a-z]{2,}")
MESSAGES = [text for area in messages_by_area().values() for text in area]
each_lesson = pytest.mark.parametrize("lesson", lessons(), ids=lambda path: path.stem)


def read(path):
    return nbformat.read(path, as_version=4)


def placeholders(text):
    return {parts[1:] for parts in Formatter().parse(text) if parts[1] is not None}


class WithoutText(ast.NodeTransformer):
    """Keeps the code, with the values that f-strings show, and blanks what is only read."""

    def visit_JoinedStr(self, node):
        fields = [ast.dump(self.visit(p)) for p in node.values if not isinstance(p, ast.Constant)]
        return ast.Constant(repr(sorted(fields)))

    def visit_Constant(self, node):
        return ast.Constant("") if isinstance(node.value, str) else node


def logic(source):
    return ast.dump(WithoutText().visit(ast.parse(source)))


def content(cell):
    text = ast.dump(ast.parse(cell.source)) if cell.cell_type == "code" else cell.source
    return text, re.findall(r"# .*", cell.source), cell.metadata


def test_every_message_is_translated_and_no_translation_is_left_over():
    assert {text for text, chinese in catalogue("zh").items() if chinese} == set(MESSAGES)


def test_translations_keep_their_placeholders():
    changed = [
        t for t, chinese in catalogue("zh").items() if placeholders(t) != placeholders(chinese)
    ]
    assert changed == []


def test_no_message_is_built_before_it_is_translated():
    built = [
        f"{file.name}:{argument.lineno}"
        for file in PACKAGE.rglob("*.py")
        for argument in marked_arguments(file)
        if isinstance(argument, ast.JoinedStr | ast.BinOp)
    ]
    assert built == []


def test_the_shipped_fonts_have_every_character():
    fonts = get_font(findfont("DejaVu Sans")), get_font(CHINESE_FONT)
    used = set("".join(catalogue("zh").values())) - {"\n"}
    assert [c for c in used if not any(font.get_char_index(ord(c)) for font in fonts)] == []


@each_lesson
def test_the_chinese_lesson_is_built_from_the_present_english(lesson):
    english, translations = read(lesson), read_translations(translation_file(lesson, "zh"))
    expected = translate(english, translations, "zh")
    assert translations.keys() == texts(english).keys()
    saved = read(edition(lesson, "zh"))
    assert [content(cell) for cell in saved.cells] == [content(cell) for cell in expected.cells]


@each_lesson
def test_the_editions_code_differs_only_in_comments_and_displayed_text(lesson):
    english, chinese = read(lesson), read(edition(lesson, "zh"))
    for ours, theirs in zip(english.cells, chinese.cells, strict=True):
        if ours.cell_type == "code":
            assert logic(theirs.source) == logic(ours.source)
    translations = read_translations(translation_file(lesson, "zh"))
    for key, text in texts(english).items():
        assert translations[key] == text or CHINESE.search(translations[key]), text


@each_lesson
def test_no_english_sentence_is_left_in_the_chinese_lesson(lesson):
    for cell in read(edition(lesson, "zh")).cells:
        shown = [o.get("text") or o.data.get("text/plain", "") for o in cell.get("outputs", [])]
        assert not ENGLISH_SENTENCE.search("\n".join([cell.source, *shown]))


def test_a_changed_english_cell_counts_as_untranslated():
    lesson = lessons()[0]
    english = read(lesson)
    english.cells[0].source += " More."
    with pytest.raises(LookupError, match="1 texts have no zh translation"):
        translate(english, read_translations(translation_file(lesson, "zh")), "zh")
