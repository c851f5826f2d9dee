"""Lesson 04: a chain of single units, with the slope of each link."""

from nnlib.course.drawing import palette
from nnlib.course.still import Drawing
from nnlib.language import tr

RADIUS, LEVEL = 30, 84


def diagram() -> Drawing:
    alt = tr("A chain from the first weight to the cost, with the slope of each link below it")
    sheet = Drawing(alt, 200)
    page = sheet.page
    stops = {
        "Θ⁽¹⁾": palette.POSITIVE,
        "z⁽²⁾": palette.INK,
        "a⁽²⁾": palette.ACTIVATION,
        "z⁽³⁾": palette.INK,
        "h": palette.ACTIVATION,
        tr("cost"): palette.INK,
    }
    actions = ["× x", "g", "× Θ⁽²⁾", "g", "−log"]
    slopes = ["x", "g′(z⁽²⁾)", "Θ⁽²⁾", "g′(z⁽³⁾)", "−1/h"]
    places = [95 + 140 * n for n in range(len(stops))]
    for x, (name, colour) in zip(places, stops.items(), strict=True):
        page.dots(x, LEVEL, palette.PAPER, 2 * RADIUS, edge=colour, width=1.6)
        page.text(x, LEVEL, name, colour, 18)
    for x, action, slope in zip(places[:-1], actions, slopes, strict=True):
        page.arrow((x + RADIUS, LEVEL), (x + 140 - RADIUS, LEVEL))
        page.text(x + 70, LEVEL - 20, action, size=17)
        page.text(x + 70, LEVEL + 52, slope, palette.ERROR, 19)
    page.text(445, 20, tr("What each link does"), size=16, bold=True)
    page.text(10, LEVEL + 52, tr("its slope:"), palette.ERROR, 16, "left")
    page.arrow((places[-1], 160), (places[0], 160), palette.ERROR)
    page.text(445, 182, tr("Multiply the slopes, starting from the cost"), palette.ERROR, 16)
    return sheet
