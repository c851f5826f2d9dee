from scripts import translate
from scripts.lessons import lessons


def test_the_translation_of_a_reworded_text_is_printed_before_it_is_dropped(monkeypatch, capsys):
    monkeypatch.setattr(translate, "write", lambda *arguments: None)
    translate.update_messages("zh", {"passed": "通过", "An old wording.": "旧的消息"})
    translate.update_lesson(lessons()[0], "zh", {"00000000": "旧的段落"})
    said = capsys.readouterr().out
    assert "旧的消息" in said
    assert "旧的段落" in said
    assert "通过" not in said
