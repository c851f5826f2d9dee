import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_notebook
from playwright.sync_api import expect

from scripts.build_lessons import METADATA

SETUP = """
import time
from nnlib.course import begin, check
from nnlib.course.drawing.picture import Picture
from nnlib.course.live import Explorer, Timeline, slider

begin()
frames = []

class Number(Picture):
    def draw(self, state):
        frames.append(state)
        self.page.text(400, 50, str(state))

def settle(n, step):
    for stage in range(20):
        time.sleep(0 if step else 0.005)
        yield f"n={1 / (n - 13) and n} stage={stage}"
"""
EXPLORER = """
controls = {"n": slider("n", 0, 20, 0), "step": Timeline("step", 100_000)}
Explorer("A counter", settle, Number(100), str, controls, {})
"""
slide = {"slideshow": {"slide_type": "slide"}}
expect.set_options(timeout=15_000)


@pytest.fixture
def explorer(lab, folder):
    cells = [new_code_cell(source, metadata=slide) for source in (SETUP, EXPLORER, "")]
    nbformat.write(new_notebook(cells=cells, metadata=METADATA), folder / "live.ipynb")
    lab.open("live.ipynb")
    lab.run_all()
    yield lab.page.locator(".nn-explorer")
    lab.close()


def printed(lab, source):
    lab.run_cell(2, f"print({source})")
    return lab.cells().nth(2).locator(".jp-OutputArea-output").inner_text()


def test_after_quick_moves_the_last_picture_belongs_to_the_last_position(lab, explorer):
    size = explorer.bounding_box()["height"]
    for _ in range(12):
        explorer.locator(".noUi-handle").first.press("ArrowRight")
    expect(explorer.locator(".nn-caption")).to_have_text("n=12 stage=19")
    assert explorer.bounding_box()["height"] == size

    explorer.locator(".noUi-handle").first.press("ArrowRight")
    expect(explorer.get_by_role("alert")).to_contain_text("ZeroDivisionError")
    assert explorer.bounding_box()["height"] == size


def test_running_the_cell_again_stops_its_animation(lab, explorer):
    explorer.get_by_role("button", name="Play").click()
    expect(explorer.get_by_role("button", name="Pause")).to_be_visible()
    before = printed(lab, "len(frames)")
    lab.page.wait_for_timeout(500)
    assert printed(lab, "len(frames)") != before

    lab.run_cell(1)
    before = printed(lab, "len(frames)")
    lab.page.wait_for_timeout(500)
    assert printed(lab, "len(frames)") == before


def test_a_saved_notebook_reopens_with_its_stills(lab, explorer):
    lab.command("docmanager:save")
    lab.close()
    lab.open("live.ipynb")
    expect(lab.page.locator(".jp-RenderedImage img")).to_be_visible()
    assert lab.errors() == []


def test_on_a_slide_a_slider_follows_the_mouse_and_keeps_the_arrow_keys(lab, explorer):
    lab.page.evaluate("jupyterapp.shell.currentWidget.content.activeCellIndex = 1")
    lab.command("deck:start")
    lab.page.wait_for_timeout(1000)
    track = explorer.locator(".noUi-base").first.bounding_box()
    explorer.locator(".noUi-handle").first.hover()
    lab.page.mouse.down()
    lab.page.mouse.move(track["x"] + track["width"] / 2, track["y"], steps=5)
    lab.page.mouse.up()
    expect(explorer.locator(".nn-caption")).to_have_text("n=10 stage=19")
    lab.page.keyboard.press("ArrowRight")
    expect(explorer.locator(".nn-caption")).to_have_text("n=11 stage=19")
    expect(explorer).to_be_visible()
    lab.command("deck:stop")
