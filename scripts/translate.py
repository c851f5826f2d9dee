"""Bring the translation files in step with the English: new or changed text gets an empty entry."""

import json
from collections.abc import Container
from pathlib import Path

import nbformat

from nnlib.language import LANGUAGES, LOCALE, catalogue
from scripts.editions import read_translations, texts, translation_file
from scripts.lessons import ROOT, lessons
from scripts.messages import messages_by_area


def quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)  # JSON's strings are TOML's too


def write(file: Path, entries: list[str], missing: int) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text("\n".join(entries), encoding="utf-8", newline="\n")
    if missing:
        print(f"{file.relative_to(ROOT)}: {missing} to translate")


def print_orphans(place: str, known: dict[str, str], in_use: Container[str]) -> None:
    """These are about to be dropped, and the new English may need most of their words."""
    for key, translation in known.items():
        if translation and key not in in_use:
            print(f"{place}: the English has changed or gone for\n{translation}\n")


def update_messages(language: str, known: dict[str, str]) -> None:
    areas = messages_by_area()
    print_orphans("messages", known, {text for messages in areas.values() for text in messages})
    for area, messages in areas.items():
        entries = [f"{quoted(text)} = {quoted(known.get(text, ''))}\n" for text in messages]
        missing = sum(not known.get(text) for text in messages)
        write(LOCALE / language / f"{area}.toml", entries, missing)


def update_lesson(lesson: Path, language: str, known: dict[str, str]) -> None:
    english = texts(nbformat.read(lesson, as_version=4))
    entries = []
    for key, text in english.items():
        translation = known.get(key, "")
        lines = [text.splitlines()[0][:90].rstrip()] if translation else text.splitlines()
        reminder = "".join(f"# {line}\n" for line in lines)
        opening = "'''\n" if "\n" in translation else "'''"
        entries.append(f"{reminder}{key} = {opening}{translation}'''\n")
    print_orphans(lesson.name, known, english)
    write(translation_file(lesson, language), entries, sum(not known.get(key) for key in english))


def main() -> None:
    for language in LANGUAGES[1:]:
        update_messages(language, catalogue(language))
        for lesson in lessons():
            update_lesson(lesson, language, read_translations(translation_file(lesson, language)))


if __name__ == "__main__":
    main()
