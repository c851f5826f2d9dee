"""The four-layer network and the three examples that lesson 04 works by hand.

The numbers are chosen so that each a and δ still comes out right from its two-decimal terms.
"""

import numpy as np

SIZES = (2, 2, 2, 2)
L = len(SIZES)
THETA = {
    1: np.array([[-1.0, 3, -2], [-1, -1, 1]]),
    2: np.array([[2.0, -2, -3], [1, -1, 2]]),
    3: np.array([[1.0, -2, -1], [-1, 1, 2]]),
}
X = np.array([[0.5, 0.8], [-0.6, 0], [0.2, -0.9]])
Y = np.array([[1.0, 0], [0, 1], [1, 0]])
M = len(X)
