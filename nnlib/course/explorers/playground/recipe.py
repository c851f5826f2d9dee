"""The lines of nnlib that repeat a run of the playground."""

from nnlib.course.explorers.playground.numbers import Setup
from nnlib.language import tr

_IMPORTS = {
    "np.": "import numpy as np",
    "nn.": "import nnlib as nn",
    "nnlib.": "import nnlib.tables",
}


def recipe(setup: Setup, step: int) -> str:
    """They leave `Theta` as it is in the picture."""
    settings = f"lam={setup.lam:g}, alpha={setup.alpha:g}"
    epsilon = "" if setup.epsilon is None else f"epsilon={setup.epsilon:g}, "
    lines = [
        *setup.examples.code,
        f"Y = nn.one_hot(y, {setup.examples.outputs})",
        f"start = nn.random_weights({setup.sizes}, {epsilon}rng={setup.seed})",
    ]
    if setup.gradient:
        settings += ", objective=objective"
        lines += [
            "# " + tr("`gradient` is the function that you gave to explore."),
            "def objective(Theta, X, Y, lam):",
            "    return nn.cost(Theta, X, Y, lam), gradient(Theta, X, Y, lam)",
        ]
    lines += [
        f"descent = nn.gradient_descent(start, X, Y, {settings})",
        f"for step in range({step} + 1):",
        "    Theta, J = next(descent)",
    ]
    imports = [_IMPORTS[name] for name in _IMPORTS if any(f"= {name}" in line for line in lines)]
    return "\n".join([*imports, "", *lines])
