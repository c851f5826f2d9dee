"""Bring the translation files in step with the English: new or changed text gets an empty entry."""

import json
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


def update_messages(language: str, known: dict[str, str]) -> None:
    for area, messages in messages_by_area().items():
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
    for key in known.keys() - english.keys():
        print(f"{lesson.name}: the English has changed or gone for\n{known[key]}\n")
    write(translation_file(lesson, language), entries, sum(not known.get(key) for key in english))


def main() -> None:
    for language in LANGUAGES[1:]:
        update_messages(language, catalogue(language))
        for lesson in lessons():
            update_lesson(lesson, language, read_translations(translation_file(lesson, language)))


if __name__ == "__main__":
    main()
