"""The stepper's controls, presets and captions."""

from nnlib.course.explorers.stepper.numbers import STEPS, Phase, Snapshot, Step, snapshot
from nnlib.course.explorers.stepper.picture import StepperPicture
from nnlib.course.live import Explorer, Timeline, choice, slider
from nnlib.language import later, tr
from nnlib.symbols import symbol

CAPTIONS = {
    Phase.START: later(
        "Every running total Δ starts at 0. Press Step, and follow the yellow: it marks the same "
        "numbers in the diagram, the matrices and the formula. Dashed weights are negative."
    ),
    Phase.INPUT: later(
        "Example {example} goes in, under the bias unit. Each example gets its own a and δ. "
        "Only Δ is kept from one to the next."
    ),
    Phase.FORWARD: later(
        "Forward: {a} weighs the activations of the layer before it, adds them up and squashes "
        "the sum. Every a is kept, because the way back needs it."
    ),
    Phase.OUTPUT_ERROR: later(
        "The way back starts here: {delta} is the output minus its label. "
        "It is positive if the output is too high, and negative if it is too low."
    ),
    Phase.HIDDEN_ERROR: later(
        "Backward: {delta} collects the δ of each unit that it feeds, through the same weights, "
        "times its own slope g′. The row of biases is struck out: a bias unit has no δ."
    ),
    Phase.ADD: later(
        "Example {example} adds to {Delta}. Each weight's share is the δ at the end of its edge "
        "times the a at the start. One column times one row gives all six shares."
    ),
    Phase.AVERAGE: later(
        "{D} is the slope of J along {Theta}: the average over the examples, plus the penalty's "
        "part. The biases are struck out of that part, so moving λ leaves column 0 of D as it is."
    ),
}
BIAS_CAPTION = later(
    "{D} belongs to a bias, and the penalty leaves the biases out. "
    "It is the average over the examples and nothing more, whatever λ is."
)


def caption(now: Snapshot) -> str:
    phase, l, example = now.step
    spared = phase is Phase.AVERAGE and now.column == 0
    return tr(
        BIAS_CAPTION if spared else CAPTIONS[phase],
        example=example,
        a=symbol("a", l, now.unit),
        delta=symbol("δ", l, now.unit),
        Delta=symbol("Δ", l),
        D=symbol("D", l, now.unit, now.column),
        Theta=symbol("Θ", l, now.unit, now.column),
    )


def _at(phase: Phase, l: int, example: int = 0) -> dict[str, int]:
    return {"step": STEPS.index(Step(phase, l, example))}


def explore() -> Explorer[Snapshot]:
    return Explorer(
        tr("Backpropagation, step by step: the network, its matrices and one entry's formula"),
        snapshot,
        StepperPicture(),
        caption,
        controls={
            "step": Timeline(tr("step"), len(STEPS) - 1, per_second=0.7),
            "unit": choice(tr("spell out unit"), {1: "1", 2: "2"}, 2),
            "column": choice(tr("column of Δ and D"), {0: tr("0 (bias)"), 1: "1", 2: "2"}, 2),
            "lam": slider(tr("λ, for D"), 0, 3, 0, step=0.1),
        },
        presets={
            later("Output error"): _at(Phase.OUTPUT_ERROR, 4, 1),
            later("Hidden error"): _at(Phase.HIDDEN_ERROR, 2, 1),
            later("First share"): _at(Phase.ADD, 2, 1),
            later("Silent input"): _at(Phase.ADD, 1, 2),
            later("Δ becomes D"): _at(Phase.AVERAGE, 3) | {"lam": 0.6},
            later("Bias spared"): _at(Phase.AVERAGE, 3) | {"lam": 3, "column": 0},
        },
        columns=3,
    )
