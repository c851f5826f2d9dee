"""The stepper's page: where we are, the diagram, the matrices, the formula and the totals."""

from nnlib.course.drawing import palette
from nnlib.course.drawing.box import Box
from nnlib.course.drawing.matrix import cell_box
from nnlib.course.drawing.picture import WIDTH, Picture
from nnlib.course.explorers.stepper.equations import draw_formula, draw_grid, draw_matrices
from nnlib.course.explorers.stepper.numbers import Phase, Snapshot
from nnlib.course.explorers.stepper.units import Units
from nnlib.course.explorers.stepper.working import Grid, Term, working
from nnlib.course.worked_example import THETA, M
from nnlib.language import later, tr
from nnlib.symbols import symbol

NETWORK = Box(10, 38, 552, 198)
MATRICES = Box(0, 258, 636, 100)
TOTALS = Box(654, 38, 180, 316)
FORMULA = Box(0, 364, WIDTH, 68)
STAGES = [
    (later("forward: a"), palette.ACTIVATION, {Phase.INPUT, Phase.FORWARD}),
    (later("backward: δ"), palette.ERROR, {Phase.OUTPUT_ERROR, Phase.HIDDEN_ERROR}),
    (later("add to Δ"), palette.GRADIENT, {Phase.ADD}),
    (later("at the end: Δ → D"), palette.GRADIENT, {Phase.AVERAGE}),
]
_STAGE_BOXES = [*(Box(176 + 154 * n, 5, 150, 26) for n in range(3)), Box(654, 5, 180, 26)]


class StepperPicture(Picture[Snapshot]):
    def __init__(self) -> None:
        super().__init__(height=int(FORMULA.bottom))
        self.units = Units(self.page, NETWORK)
        self.page.rectangle(FORMULA, palette.WASH)

    def draw(self, state: Snapshot) -> None:
        work = working(state)
        self._draw_stages(state)
        lit = [part.place for part in work.formula if isinstance(part, Term)]
        self.units.draw(state, work.edges, lit)
        last = draw_matrices(self.page, MATRICES.centre[0], MATRICES.y + 64, work.matrices)
        self._draw_totals(state, last)
        if work.formula:
            draw_formula(self.page, FORMULA, work.formula)
        else:
            goal = tr("Wanted: the slope of J along each of these 18 weights.")
            self.page.text(*FORMULA.centre, goal, size=19)

    def _draw_stages(self, state: Snapshot) -> None:
        phase, example = state.step.phase, state.step.example
        if example:
            where = tr("Example {i} of {m}", i=example, m=M)
        else:
            where = tr("Start") if phase is Phase.START else tr("All {m} examples", m=M)
        self.page.text(12, 18, where, size=16, align="left", bold=True)
        for (name, colour, phases), box in zip(STAGES, _STAGE_BOXES, strict=True):
            here = phase in phases
            self.page.rectangle(box, colour if here else palette.WASH)
            ink = palette.PAPER if here else palette.MUTED
            self.page.text(*box.centre, tr(name), ink, 15, bold=here)

    def _draw_totals(self, state: Snapshot, source: Box) -> None:
        """Each Δ, with a dot for every example in it, until it turns into D."""
        for l in THETA:
            middle = TOTALS.y + 52 + 103 * (l - 1)
            changing = state.step.phase in (Phase.ADD, Phase.AVERAGE) and state.step.l == l
            lit = [(state.unit - 1, state.column)] if changing else []
            letter, values = ("D", state.D[l]) if l in state.D else ("Δ", state.Delta[l])
            grid = Grid(symbol(letter, l), values, palette.GRADIENT, lit)
            box = draw_grid(self.page, TOTALS.x, middle, grid)
            if l in state.D:
                self._mark_biases(cell_box(box, (1, values.shape[1]), 0, 0))
            else:
                self._count_examples(box, state.added[l])
            if changing:
                self._draw_link(source, box)

    def _count_examples(self, matrix: Box, added: int) -> None:
        for n in range(M):
            fill = palette.GRADIENT if n < added else palette.PAPER
            x = matrix.right - 14 * (M - n) + 5
            self.page.dots(x, matrix.y - 13, fill, 9, edge=palette.GRADIENT, width=1.2)

    def _mark_biases(self, column: Box) -> None:
        self.page.rectangle(column, edge=palette.INK, width=1.5)
        self.page.text(column.centre[0], column.bottom + 12, tr("no λ"), size=14, bold=True)

    def _draw_link(self, source: Box, target: Box) -> None:
        """An arrow from the sum below the diagram to the matrix that receives it."""
        start, corner, end = source.centre[1], TOTALS.x - 14, target.centre[1]
        self.page.line([source.right + 10, corner, corner], [start, start, end], palette.GRADIENT)
        self.page.arrow((corner - 1, end), (target.x - 1, end), palette.GRADIENT)
