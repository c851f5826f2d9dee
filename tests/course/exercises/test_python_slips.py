import numpy as np
import pytest

import nnlib as nn
from nnlib.course.exercises import EXERCISES, check, solution


@pytest.mark.parametrize(
    "exercise, answer, explanation",
    [
        ("sigmoid", lambda z: 1 / (1 + np.e ^ -z), "a power is written **"),
        ("sigmoid_gradient", lambda z: z(1 - z), "Is a * missing"),
        ("weight_shapes", lambda s: {l: s[l + 1] for l in range(1, len(s))}, "lists from 0"),
        ("penalty", lambda Theta, lam, m: Theta[0], "no such layer"),
    ],
)
def test_pythons_error_is_put_into_plain_words(exercise, answer, explanation):
    assert explanation in str(check(answer, exercise))


@pytest.mark.parametrize("language", ["zh"], indirect=True)
@pytest.mark.parametrize("exercise", EXERCISES)
def test_a_solution_with_chinese_comments_still_passes(exercise, language):
    names = {"__name__": "__main__"}
    exec(solution(exercise), names)
    assert " the " not in solution(exercise)
    assert check(names[exercise]).passed


def test_a_gradient_that_was_not_unrolled_is_called_a_dict():
    def cost_function(theta, sizes, X, Y, lam):
        return nn.cost_and_gradient(nn.roll(theta, sizes), X, Y, lam)

    assert "∂J/∂θ should be one array" in str(check(cost_function))
