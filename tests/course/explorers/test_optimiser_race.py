import numpy as np
import pytest

from nnlib.course.explorers import optimiser_race
from nnlib.course.explorers.optimiser_race import LAST


@pytest.fixture(scope="module")
def explorer():
    return optimiser_race.explore()


def test_both_start_from_the_same_weights(explorer):
    state = explorer.set(evaluations=0).state
    assert state.descent.shape == (1, 2)
    assert state.descent == pytest.approx(state.lbfgs)


def test_lbfgs_passes_within_30_evaluations_what_the_best_alpha_reaches_in_150(explorer):
    alphas = explorer.controls["alpha"].widget.options
    ends = {a: explorer.set(alpha=a, evaluations=LAST).state.descent[-1, 0] for _, a in alphas}
    state = explorer.preset("The best α").state
    assert len(state.descent) == len(state.lbfgs) == LAST + 1
    assert state.lbfgs[30, 0] < state.descent[-1, 0] == min(ends.values())


def test_a_small_alpha_crawls_and_a_large_one_jumps_about(explorer):
    small = explorer.preset("α too small").state.descent[:, 0]
    assert (np.diff(small) < 0).all()
    assert small[-1] > 2
    large = explorer.preset("α too large").state.descent[:, 0]
    assert (np.diff(large) > 0).mean() > 0.25


def test_after_50_evaluations_the_cost_falls_and_the_accuracy_gains_under_two_points():
    J, accuracy = optimiser_race.lbfgs_scores()[[50, LAST]].T
    assert J[1] < 0.95 * J[0]
    assert accuracy[1] - accuracy[0] < 0.02


def test_a_run_that_is_overtaken_goes_on_where_it_stopped():
    next(optimiser_race.races(0.7, 5))
    *_, resumed = optimiser_race.races(0.7, 5)
    *_, whole = optimiser_race.races(0.7 + 1e-12, 5)
    assert resumed.descent == pytest.approx(whole.descent)


def test_after_an_interrupt_both_runs_still_reach_the_evaluation_asked_for(monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    list(optimiser_race.races(0.6, 2))
    with monkeypatch.context() as patched, pytest.raises(KeyboardInterrupt):
        patched.setattr("nnlib.gradients.derivatives", interrupt)
        list(optimiser_race.races(0.6, 5))
    *_, race = optimiser_race.races(0.6, 5)
    assert len(race.descent) == len(race.lbfgs) == 6
