import numpy as np
from hypothesis import given

from nnlib import gradients, network
from nnlib.unbuilt import Unbuilt
from tests.strategies import problems


@given(problems)
def test_the_stand_in_gives_the_same_layers_and_gradient_as_the_matrix(problem):
    Theta, X, Y, lam = problem
    (z, a), (same_z, same_a) = network.forward(Theta, X), network.propagate(Theta, Unbuilt(X))
    D, same_D = (gradients.derivatives(Theta, each, Y, lam) for each in (a, same_a))
    for l in Theta:
        np.testing.assert_allclose(same_z[l + 1], z[l + 1], 1e-12, 1e-12)
        np.testing.assert_allclose(same_D[l], D[l], 1e-12, 1e-12)
