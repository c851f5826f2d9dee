import pytest

from scripts.deck import slides
from scripts.lessons import NOTEBOOKS, every_edition


@pytest.mark.parametrize(
    "path", [path.relative_to(NOTEBOOKS).as_posix() for path in every_edition()]
)
def test_lesson_runs_offline_answers_its_sliders_and_fits_its_slides(lab, path):
    requested = []
    lab.page.on("request", lambda request: requested.append(request.url))
    lab.open(path)
    lab.run_all()

    handles = [explorer.locator(".noUi-handle:visible").first for explorer in lab.explorers()]
    handles = [handle for handle in handles if handle.count()]
    assert handles
    for handle in handles:
        at_end = handle.get_attribute("aria-valuenow") == handle.get_attribute("aria-valuemax")
        assert lab.press(handle, "ArrowLeft" if at_end else "ArrowRight", 30_000) is not None
        lab.wait_until_settled()
    assert lab.errors() == []

    overflows = list(slides(lab))
    assert len(overflows) > 8
    assert {number: pixels for number, pixels in enumerate(overflows, 1) if pixels} == {}
    assert [url for url in requested if url.startswith("http") and lab.url not in url] == []
    lab.close()
