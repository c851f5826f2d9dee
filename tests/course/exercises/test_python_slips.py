import numpy as np
import pytest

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
