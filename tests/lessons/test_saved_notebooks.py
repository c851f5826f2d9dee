import re

import nbformat
import pytest

from nnlib.stills import WIDGET_VIEW
from scripts.build_lessons import build
from scripts.lessons import NOTEBOOKS, every_edition, lessons


@pytest.mark.parametrize("path", every_edition(), ids=lambda path: str(path.relative_to(NOTEBOOKS)))
def test_a_saved_lesson_is_small_and_reads_well_unopened(path):
    text, notebook = path.read_text(encoding="utf-8"), nbformat.read(path, as_version=4)
    assert path.stat().st_size < 700_000
    assert WIDGET_VIEW not in text and "widgets" not in notebook.metadata
    assert "NBVAL" not in text  # no cell is skipped, and no output ignored
    for cell in notebook.cells:
        outputs = cell.get("outputs", [])
        assert all(output.get("name") != "stderr" for output in outputs)
        pictures = [output for output in outputs if "image/png" in output.get("data", {})]
        assert all(picture.metadata["image/png"]["alt"] for picture in pictures)
        if cell.cell_type == "code" and ".explore(" in cell.source:
            assert pictures
        for link in re.findall(r"\]\((\S+\.ipynb)\)", cell.source):
            assert (path.parent / link).exists()


def test_an_unchanged_lesson_rebuilds_to_the_same_bytes():
    assert build(lessons("01")[0], "en") == build(lessons("01")[0], "en")
