import numpy as np
import pytest
from IPython.display import DisplayHandle
from scipy.optimize import minimize, rosen, rosen_der

from nnlib.course.live.cost_curve import CostCurve
from nnlib.stills import WIDGET_VIEW

START = np.array([-1.2, 1.0])


def descend(curve, evaluations=np.inf, error=KeyboardInterrupt):
    calls = []

    def valley(theta):
        calls.append(theta)
        if len(calls) > evaluations:
            raise error
        return rosen(theta), rosen_der(theta)

    options = {"maxiter": curve.steps}
    return minimize(
        valley, START, jac=True, method="L-BFGS-B", callback=curve.record, options=options
    )


def test_it_has_the_cost_of_every_step_and_the_last_weights():
    with CostCurve(START, 10) as curve:
        result = descend(curve)
    assert (len(curve.costs), curve.costs[-1]) == (10, result.fun)
    assert np.array_equal(curve.theta, result.x)
    assert "to go" in curve.screen.caption.value


def test_an_interrupt_keeps_the_weights_of_the_last_whole_step():
    with CostCurve(START, 30) as curve:
        descend(curve, evaluations=8)
    assert 0 < len(curve.costs) < 8
    assert rosen(curve.theta) == curve.costs[-1] < rosen(START)


def test_an_interrupt_before_the_first_step_keeps_the_start():
    with CostCurve(START, 30) as curve:
        descend(curve, evaluations=0)
    assert np.array_equal(curve.theta, START)


def test_other_errors_reach_the_learner():
    with pytest.raises(ZeroDivisionError), CostCurve(START, 30) as curve:
        descend(curve, evaluations=3, error=ZeroDivisionError)
    assert curve.ending(interrupted=False).startswith("Stopped")


def test_the_widget_gives_way_to_a_still_with_the_same_text(monkeypatch):
    shown = []
    monkeypatch.setattr(DisplayHandle, "display", lambda _, data, **__: shown.append(data))
    monkeypatch.setattr(
        DisplayHandle, "update", lambda _, still: shown.append(still._repr_mimebundle_()[0])
    )
    with CostCurve(START, 5) as curve:
        descend(curve)
    live, saved = shown
    assert live.keys() - saved.keys() == {WIDGET_VIEW}
    assert live["text/plain"] == saved["text/plain"]
