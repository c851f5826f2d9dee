import html
from datetime import UTC, datetime

import numpy as np
import pandas as pd
import pytest

import nnlib as nn
from nnlib.course import with_mistake
from nnlib.course.drawing.plane import grid
from nnlib.course.explorers.playground import explore
from nnlib.course.explorers.playground.picture import notes

AWKWARD = "$收入<b>$"


def frame(m=80, n=4, classes=3):
    rng = np.random.default_rng(0)
    y = np.arange(m) % classes
    X = 1000 + 50 * rng.normal(size=(m, n))
    X[:, -1] += 300 * y
    table = pd.DataFrame(X, columns=[*(f"c{j}" for j in range(n - 1)), AWKWARD])
    return table.assign(kind=[f"<i>${k}类" for k in y])


@pytest.fixture
def playground():
    return explore()


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "it's 表.csv"
    frame().assign(town=["north", "south"] * 40).to_csv(path, index=False)
    return path


def read(playground, path, label="kind"):
    playground.loader.path.value, playground.loader.label.value = str(path), label
    playground.loader.read_button.click()


def upload(playground, path):
    content = memoryview(path.read_bytes())
    about = {"name": path.name, "type": "text/csv", "size": len(content), "content": content}
    playground.loader.upload.value = [about | {"last_modified": datetime.now(UTC)}]


def theta(playground):
    assert playground.error is None
    return nn.unroll(playground.state.moment.Theta)


def assert_code_repeats_the_run(playground, **names):
    playground.folds.selected_index = 1
    shown = playground.code_view.value.removeprefix("<pre>").removesuffix("</pre>")
    assert "<" not in shown
    exec(html.unescape(shown), names)
    assert np.array_equal(nn.unroll(names["Theta"]), theta(playground))


def labels(playground):
    return [text for text, _ in playground.picture.surface.labels]


@pytest.mark.parametrize(
    "values",
    [
        {},
        {"data": "moons", "classes": 5, "layers": 0, "noise": 0.14, "step": 0},
        {"data": "spirals", "classes": 7, "layers": 3, "lam": 0.03, "epsilon": 1, "seed": 3},
    ],
)
def test_the_code_repeats_a_run_on_a_built_in_set(playground, values):
    assert_code_repeats_the_run(playground.set(**values))


def test_the_code_repeats_a_run_on_a_file(playground, file):
    read(playground, f'"{file}"')
    assert playground.state.run.setup.sizes == [6, 5, 3]
    assert_code_repeats_the_run(playground.set(alpha=1, lam=0.1, step=50))


def test_an_upload_is_read_and_its_code_names_the_file(playground, file, monkeypatch):
    playground.loader.label.value = "4"
    upload(playground, file)
    assert playground.state.examples.classes == ["<i>$0类", "<i>$1类", "<i>$2类"]
    monkeypatch.chdir(file.parent)
    assert_code_repeats_the_run(playground)


def test_a_large_table_is_sampled_and_says_so():
    table = nn.read_table(frame(m=5000), label="kind")
    playground = explore(table)
    assert len(playground.state.examples.y) == 1000
    assert "1,500 of 5,000 rows" in notes(playground.state)
    assert_code_repeats_the_run(playground, table=table)


def test_a_given_gradient_drives_the_run_and_is_in_the_code(playground):
    assert np.array_equal(theta(explore(gradient=lambda *a: nn.backprop(*a))), theta(playground))
    wrong = with_mistake("backprop", "slope-missing")
    mistaken = explore(gradient=wrong)
    assert not np.allclose(theta(mistaken), theta(playground), atol=0.1)
    assert_code_repeats_the_run(mistaken, gradient=wrong)


@pytest.mark.parametrize("gradient", [lambda *_: 1 / 0, lambda *_: None])
def test_a_broken_gradient_is_shown_in_place(gradient):
    assert 'role="alert"' in explore(gradient=gradient).screen.error.value


def test_a_diverging_run_keeps_its_last_picture_and_the_code_for_it(playground):
    playground.set(alpha=30, lam=10)
    assert "diverged" in playground.caption(playground.state)
    assert_code_repeats_the_run(playground)


def test_a_failed_reading_is_shown_as_text_and_loses_nothing(playground, file):
    read(playground, file)
    before, values = theta(playground.set(lam=1)), playground.values
    for path, label, cause in [
        (file, "<script>", "&lt;script&gt;"),
        (file.with_name("absent.csv"), "", "There is no file"),
        ("", "", "Upload a file"),
    ]:
        read(playground, path, label)
        assert cause in playground.loader.report.value
        assert playground.values == values
        assert np.array_equal(theta(playground.set()), before)


def test_an_upload_is_kept_while_its_label_is_corrected(playground, file):
    playground.loader.label.value = "knid"
    upload(playground, file)
    assert playground.values["data"] == "circles"
    read(playground, "", "town")
    assert playground.state.examples.classes == ["north", "south"]


def test_a_narrower_table_can_follow_a_wider_one(playground, file):
    read(playground, file)
    playground.set(across=5, up=4)
    frame(m=6, n=1, classes=2).to_csv(file, index=False)
    read(playground, file)
    assert playground.error is None
    assert playground.state.plotted == (0, 0)
    assert "too few rows" in playground.caption(playground.state)


def test_too_many_features_are_refused_with_the_remedy():
    with pytest.raises(ValueError, match=r"1,001 features.*nn\.fit"):
        explore(nn.read_table(frame(m=12, n=1001), label="kind"))


@pytest.mark.parametrize("plotted", [(4, 1), (2, 2)])
def test_the_maps_hold_the_other_features_at_their_training_means(playground, file, plotted):
    read(playground, file)
    scene = playground.set(across=plotted[0], up=plotted[1]).state
    points = grid(5, *(scene.examples.features[j].axis for j in plotted))
    X = np.tile(scene.examples.X.mean(axis=0), (25, 1))
    X[:, plotted[1]] = points[:, 1]
    X[:, plotted[0]] = points[:, 0]
    assert np.allclose(scene.over_plane(5)[1][3].T, nn.hypothesis(scene.moment.Theta, X))
    assert "training means" in notes(scene)


def test_the_most_telling_feature_is_plotted_first_under_its_own_name_and_units():
    playground = explore(nn.read_table(frame(), label="kind"))
    assert playground.values["across"] == 3
    assert {AWKWARD, "<i>$0类", "1500"} <= set(labels(playground))


def test_long_names_and_many_classes_stay_inside_the_picture():
    data = frame(m=400, classes=40).rename(columns={AWKWARD: AWKWARD * 30})
    playground = explore(nn.read_table(data, label="kind"))
    boxes = [box for _, box in playground.picture.surface.labels]
    assert all(min(box.x, box.y) >= 0 and box.right <= 840 and box.bottom <= 362 for box in boxes)
    assert "first 10 outputs" in notes(playground.state)


def test_the_curves_and_the_bars_are_the_misfits_and_the_mean_size_of_delta(playground):
    scene = playground.set(lam=1, step=1000).set(step=200).state
    data, Theta = scene.examples, scene.moment.Theta
    misfits = nn.cost(Theta, data.X, data.y), nn.cost(Theta, data.X_held_out, data.y_held_out)
    assert scene.misfits.shape == (2, 21)
    assert scene.misfits[:, -1] == pytest.approx(misfits)
    _, a = nn.forward(Theta, data.X)
    delta = {2: nn.hidden_error(Theta[2], a[3] - data.y, a[2]), 3: a[3] - data.y}
    assert scene.delta_sizes == pytest.approx({l: np.abs(delta[l]).mean() for l in delta})


@pytest.mark.parametrize(
    "name", ["classes", "noise", "seed", "layers", "s_2", "s_3", "s_4", "lam", "epsilon", "alpha"]
)
def test_the_two_ends_of_a_control_give_different_runs(playground, name):
    playground.set(layers=3, step=10, alpha=0.3)
    low, high = (theta(playground.set(**{name: end})) for end in playground.controls[name].ends())
    assert not np.array_equal(low, high)


def test_rewind_returns_to_the_start_and_keeps_the_settings(playground):
    playground.set(seed=4).controls["step"].view.children[1].click()
    assert np.array_equal(theta(playground), nn.unroll(nn.random_weights([2, 5, 1], rng=4)))


def test_one_hidden_layer_sorts_the_circles_and_none_gets_about_half(playground):
    assert playground.state.accuracies[1] > 0.95
    assert playground.preset("No hidden layer").state.accuracies == pytest.approx(
        [0.5] * 2, abs=0.06
    )


def test_three_layers_learn_the_spirals(playground):
    assert playground.preset("Spirals").state.accuracies[1] > 0.9


def test_delta_fades_from_a_small_start_and_the_default_start_learns(playground):
    scene = playground.preset("Fading δ").state
    sizes = list(scene.delta_sizes.values())
    assert sizes == sorted(sizes)
    assert sizes[0] < sizes[-1] / 1000
    assert scene.misfits[0, -1] == pytest.approx(0.69, abs=0.005)
    assert playground.set(epsilon="default").state.accuracies[1] > 0.95


def test_the_held_out_misfit_climbs_in_overfit_and_lambda_stops_it(playground):
    overfit, cured = (playground.preset(name).state for name in ("Overfit", "Cured by λ"))
    training, held_out = overfit.misfits
    assert training[-1] < training[100] < training[10]
    assert held_out[-1] > 1.5 * held_out.min()
    assert cured.misfits[0, -1] > training[-1]
    assert cured.misfits[1, -1] < held_out[-1] / 1.5
    assert cured.accuracies[1] > overfit.accuracies[1]


def test_five_classes_have_five_outputs(playground):
    scene = playground.preset("Five classes").state
    assert scene.run.setup.sizes == [2, 5, 5]
    assert scene.accuracies[1] > 0.9


def test_reused_lines_give_the_picture_that_fresh_ones_give(playground):
    values = {"layers": 3, "s_2": 8, "alpha": 0.1}
    playground.set(**values, step=10).set(step=20).set(step=30)
    fresh = explore().set(**values, step=30)
    assert playground.screen.image.value == fresh.screen.image.value


def test_only_the_controls_that_apply_are_offered(playground, file):
    def idle():
        views = {name: control.view for name, control in playground.controls.items()}
        hidden = {name for name in views if views[name].layout.display == "none"}
        return hidden | {name for name in views if getattr(views[name], "disabled", False)}

    assert idle() == {"across", "up", "s_3", "s_4"}
    playground.set(data="moons", layers=2, step=0)
    assert idle() == {"across", "up", "classes", "s_4"}
    read(playground, file)
    assert idle() == {"classes", "noise", "s_4"}


def test_the_open_code_follows_a_move_that_leaves_the_picture_as_it_was(playground):
    playground.set(step=0).folds.selected_index = 1
    assert "alpha=0.1)" in playground.set(alpha=0.1).code_view.value
