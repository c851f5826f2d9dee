import subprocess
import sys

import pytest
from IPython.core.formatters import DisplayFormatter

from nnlib.course.exercises import EXERCISES, check, hints, mistake_title, solution
from nnlib.course.exercises.records import MIME_TYPE
from tests.course.exercises.answers import RIGHT, define, edited


def html(shown):
    return DisplayFormatter().format(shown)[0]["text/html"]


@pytest.mark.parametrize(
    "body", ["...", "pass", "", "raise NotImplementedError", "raise NotImplementedError('to do')"]
)
def test_an_untouched_cell_is_not_attempted(body):
    verdict = check(define(f'def sigmoid(z):\n    """g(z)"""\n    {body}'))
    assert "not attempted yet" in str(verdict)
    assert verdict._repr_mimebundle_()[MIME_TYPE] == {
        "version": 1,
        "exercise": "sigmoid",
        "result": "not-attempted",
        "mistakes": [],
        "earlier": [],
        "attempts": 0,
    }


@pytest.mark.parametrize(
    ("style", "edit", "clues"),
    [
        ("backprop", ("lam / m", "lam / m / 2"), ["only with λ > 0", "bias column, is right"]),
        ("backprop", ("lam / m", "lam / m / 2"), ["λ adds is the right one times 0.5."]),
        ("backprop", ("return D", "return {l: -D[l] for l in D}"), ["opposite sign"]),
        ("backprop", ("return D", "return {l: 3 * m * D[l] for l in D}"), ["times 3·m."]),
        ("backprop", ("return D", "D[1][:, 0] = 0; return D"), ["Only column 0"]),
        ("backprop", ("(z[l])", "(2 * z[l])"), ["first to go wrong is D⁽²⁾", "without a hidden"]),
        ("backprop", ("return D", "return list(D.values())"), ["not the kind of thing"]),
        ("backprop", ("return D", "return D | {0: D[1]}"), ["do not belong in the result: D⁽⁰⁾"]),
        ("backprop/loop", ("Y[i]", "Y[0]"), ["right for one example"]),
        ("backprop/loop", (".T, d[l + 1]", ".T, d[L]"), ["two hidden layers or more"]),
        ("cost", ("np.sum(terms)", "np.sum(terms[:, 0])"), ["right for one output unit"]),
        ("cost", ("np.log(1 - h)", "np.log(h - 1)"), ["NaN"]),
        ("forward", ("nn.sigmoid", "np.tanh"), ["first to go wrong is a⁽²⁾"]),
        ("sigmoid", ("return", "return 1 +"), ["all off by 1."]),
        ("unroll", ("range(1, len(Theta) + 1)", "reversed(Theta)"), ["in the wrong places"]),
        ("numerical_gradient", ("/ (2 * epsilon)", "/ 2 * epsilon"), ["times ε²."]),
        ("numerical_gradient", ("J(minus)", "J(plus)"), ["all zeros"]),
        ("random_weights", ("2 * epsilon - epsilon", "epsilon - epsilon / 2"), ["−0.5ε to 0.5ε"]),
        ("random_weights", ("random(shape)", "beta(0.4, 0.4, shape)"), ["not spread evenly"]),
        ("random_weights", ("random(shape)", "random(shape).round(3)"), ["repeated"]),
        ("predict", ("axis=1", "axis=1, keepdims=True"), ["shape (1,), and yours has (1, 1)"]),
    ],
)
def test_an_unknown_mistake_is_located_and_not_named(style, edit, clues):
    verdict = check(define(edited(style, edit)))
    assert not verdict.passed
    assert verdict.mistakes == []
    assert [clue for clue in clues if clue not in str(verdict)] == [], verdict


def test_the_smallest_failing_case_marks_only_the_wrong_cells():
    verdict = check(define(edited("backprop", ("lam / m", "lam / m / 2"))))
    assert "Theta: {1: shape(1, 3)}, X: shape(1, 2)" in str(verdict)
    assert str(verdict).splitlines()[-1].count("✗") == 2
    assert html(verdict).count("outline: 2px") == 2


def test_an_error_shows_the_learners_line_and_shapes_and_no_frame_of_ours():
    text = str(check(define(edited("cost", ("(Theta, X)", "(Theta, X.T)")))))
    assert "h = nn.hypothesis(Theta, X.T)" in text
    assert "X: shape(1, 2)" in text
    assert ".py" not in text


def test_a_wrong_signature_is_told_the_arguments():
    assert "these arguments: theta, x." in str(check(lambda x: x, "neuron"))


@pytest.mark.parametrize(
    "body",
    [
        "return 'text'",
        "return object()",
        "return {(): [[], [1]]}",
        "return {'a': np.zeros((0, 2))}, {}",
        "return {1: np.zeros((2, 2, 2))}",
        "return np.zeros(0)",
        "return {1: np.zeros((0, 3))}",
        "return 1j",
        "return 10**400",
        "return (x for x in a)",
        "raise SystemExit",
        "return answer(*a)",
        "a[0].clear()",
        "a[0][1] = 'text'; return 1",
    ],
)
def test_a_strange_answer_fails_without_breaking_the_checker(body):
    answer = define(f"def answer(*a):\n    {body}")
    for name in ("sigmoid", "forward", "cost", "roll", "random_weights"):
        assert "not right yet" in html(check(answer, name))


def test_the_learners_text_stays_text():
    verdict = check(define("def sigmoid(z):\n    print('<img>')\n    raise ValueError('<script>')"))
    assert "<script>" in str(verdict)
    assert "<script>" not in html(verdict)
    assert "<img>" not in html(verdict)


def test_prints_do_not_flood(capsys):
    verdict = check(define("def sigmoid(z):\n    for i in range(5000): print('step', i)"))
    assert capsys.readouterr().out == ""
    assert str(verdict).count("step") == 8


def test_the_same_answer_reads_the_same_every_time():
    for style, edit in (("backprop", ("Y.T", "Y.T.sum()")), ("random_weights", (" + 1)", " + 2)"))):
        first, second = (check(define(edited(style, edit))) for _ in range(2))
        assert (str(first), html(first)) == (str(second), html(second))


def test_the_cost_from_h_passes_with_a_tip_that_nnlibs_form_does_not_get():
    assert "log(0)" in str(check(define(RIGHT["cost"])))
    assert str(check(define(solution("cost")))) == "✓ cost: passed."


@pytest.mark.parametrize("name", EXERCISES)
def test_the_solution_passes_by_itself_and_is_folded_away(name):
    source, notebook = solution(name), {}
    exec(source, notebook)
    assert str(check(notebook[name])) == f"✓ {name}: passed."
    assert "input_layer" not in source
    assert "->" not in source
    assert "return" not in str(hints(name))
    assert html(hints(name)).index(f"def {name}(") > html(hints(name)).rindex("<details")


def test_each_hint_is_inside_the_one_before():
    assert html(hints("backprop")).split("</details>")[0].count("<details") == 4


def test_bad_arguments_are_told_the_remedy():
    with pytest.raises(ValueError, match="Use one of these names: sigmoid, neuron"):
        check(define("def sigmod(z): return z"))
    with pytest.raises(TypeError, match="no quotes"):
        check("sigmoid")


def test_an_id_from_a_later_version_stands_for_its_own_title():
    assert (mistake_title("no-copy"), mistake_title("new")) == ("θ is not copied", "new")


def test_importing_the_checker_is_light():
    heavy = {"matplotlib", "scipy", "pandas", "pygments", "IPython"}
    script = f"import sys, nnlib.course.exercises; sys.exit(len({heavy} & set(sys.modules)))"
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0


def test_a_named_mistake_says_by_how_much_it_is_off():
    verdict = check(define(edited("backprop", ("lam / m", "lam"))))
    assert "The share that λ adds is the right one times m." in str(verdict)


def test_the_learners_line_is_shown_even_if_a_smaller_case_fails_quietly():
    text = str(check(define(edited("forward", ("@", "*")))))
    assert "should have shape (1, 1), and yours has (3, 3)" in text
    assert "z[l + 1] = Theta[l] * a[l]" in text
