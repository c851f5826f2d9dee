import numpy as np
import pandas as pd
import pytest

import nnlib as nn


@pytest.fixture(scope="package")
def shop():
    """The class depends on the product of two numbers, so it needs a hidden layer."""
    rng = np.random.default_rng(0)
    x, z = rng.normal(size=(2, 200)).round(2)
    return pd.DataFrame(
        {
            "id": range(200),
            "size": x,
            "kind": np.where(x * z > 0, "good", "bad"),
            "price": (500 + 100 * z).round(),
            "doors": rng.choice(["2", "4", "5more"], 200),
        }
    )


@pytest.fixture(scope="package")
def model(shop):
    return nn.fit(nn.read_table(shop, "kind"), lam=0.1, rng=0)
