"""What every explorer and diagram must do, in every language."""

import numpy as np
import pytest

from nnlib.course import diagrams, explorers
from nnlib.language import LANGUAGES
from scripts.pictures import having
from tests.course.labels import collisions

EXPLORERS = [pytest.param(f, id=name) for name, f in having("explore", explorers).items()]
DIAGRAMS = [pytest.param(f, id=name) for name, f in having("diagram", diagrams).items()]
every_language = pytest.mark.parametrize("language", LANGUAGES, indirect=True)


def label_faults(surface):
    labels = [(text, box.grown(-0.5)) for text, box in surface.labels if text.strip()]
    clipped = [
        f"{text!r} is clipped"
        for text, box in labels
        if min(box.x, box.y) < 0 or box.right > surface.width or box.bottom > surface.height
    ]
    return clipped + [f"{a!r} overlaps {b!r}" for a, b in collisions(labels)]


def settings_worth_trying(explorer):
    defaults = explorer.values
    ends = {name: control.ends() for name, control in explorer.controls.items()}
    one_at_a_time = [{name: end} for name in ends for end in ends[name]]
    all_at_once = [{name: ends[name][side] for name in ends if ends[name]} for side in (0, -1)]
    changes = [{}, *explorer.presets.values(), *one_at_a_time, *all_at_once]
    return [defaults | dict(change) for change in changes]


def pixels(explorer):
    return np.array(explorer.picture.surface.image())


@every_language
@pytest.mark.parametrize("explore", EXPLORERS)
def test_every_control_goes_to_both_ends_with_a_caption_and_clear_labels(explore, language):
    explorer = explore()
    for values in settings_worth_trying(explorer):
        explorer.set(**values)
        if explorer.error:
            raise explorer.error
        assert explorer.values == values
        assert 0 < len(explorer.caption(explorer.state)) <= 240, values  # two lines
        assert label_faults(explorer.picture.surface) == [], values


@pytest.mark.parametrize("explore", EXPLORERS)
def test_the_picture_depends_on_the_controls_alone(explore):
    explorer = explore()
    defaults, first = explorer.values, pixels(explorer)
    assert len(explorer.presets) >= 2
    seen = {pixels(explorer.preset(name)).tobytes() for name in explorer.presets}
    assert len(seen) == len(explorer.presets)
    assert np.array_equal(pixels(explorer.set(**defaults)), first)


@every_language
@pytest.mark.parametrize("diagram", DIAGRAMS)
def test_diagram_has_alt_text_and_clear_labels(diagram, language):
    drawing = diagram()
    assert drawing.alt
    assert label_faults(drawing.surface) == []
